// Package bridge lists what the page can ask of Go.
//
// The calls are split between two WebAssembly programs, so that a game need not wait for
// the coach to download. Each runs on the page's own thread, for calls that answer at
// once, and in a worker, for those that think. No call depends on an earlier one:
// a session is passed as its save, so a program can be ended and started again
// at any time. A function here may take a save, a link or a file of puzzles already parsed,
// by one of the parsers that follow its program's list of calls.
//
// web/src/go/protocol.ts declares the calls for TypeScript, and the boards. After
// changing one, write that file again with
//
//	go test ./internal/bridge -update
package bridge

import (
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

// Game returns the calls of the program that plays.
func Game(fetch Fetch) wire.Calls {
	c := newComputer(fetch)
	return wire.Calls{
		"session.open":    wire.Func(open),
		"session.explore": wire.Func(explore),
		"session.act":     wire.Func(act),
		"session.standIn": wire.Func(standIn),
		"session.spend":   wire.Func(spend),
		"live.view":       wire.Func(viewLive),
		"move.read":       wire.Func(readTyped),
		"help.rule":       wire.Func(ruleOnHelp),

		"rules.choose":    wire.Func(chooseRules),
		"recent.start":    wire.Func(start),
		"recent.practise": wire.Func(practise),
		"recent.restore":  wire.Func(restore),
		"recent.list":     wire.Func(list),
		"recent.reopen":   wire.Func(reopen),

		"ladder.of":       wire.Func(ladderOf),
		"weakness.report": wire.Func(progressOf),
		"review.turning":  wire.Func(turningPointOf),

		"record.ofSession": wire.Func(recordOfSession),
		"record.line":      wire.Func(lineOf),
		"record.until":     wire.Func(until),
		"record.ofLink":    wire.Func(recordOfLink),
		"record.position":  wire.Func(positionLink),
		"record.frames":    wire.Func(frames),
		"record.scene":     wire.Func(lastScene),

		"lesson.all":  wire.Func(lessons),
		"lesson.task": wire.Func(lessonTask),

		"computer.move":        wire.Func(c.move),
		"computer.hint":        wire.Func(c.hint),
		"computer.acceptsDraw": wire.Func(c.acceptsDraw),
		"computer.covers":      wire.Func(c.covers),
		"computer.top":         wire.Func(c.top),

		"computer.learn": wire.Func(c.learn),
		"extract.check":  wire.Func(checkExtract),
		"extract.add":    wire.Func(c.extracts.add),
		"strategy.check": wire.Func(c.strategyFiles.check),
		"strategy.add":   wire.Func(c.strategyFiles.add),
	}.Parsing(wire.Func(load), wire.Func(unfinishedOf), wire.Func(gameAt.read), wire.Func(record.ParseGameLink), wire.Func(parseResults))
}

// Coach returns the calls of the program that teaches. Those that read a record's text are
// among them, because the importer would add a twentieth to the download that a game waits for.
func Coach(fetch Fetch) wire.Calls {
	c := newComputer(fetch)
	r, idle := &reviewer{computer: c}, &reviewer{computer: c, packedOnly: true}
	return wire.Calls{
		"review.advance":   wire.Func(r.advance),
		"review.needs":     wire.Func(r.needs),
		"review.findings":  wire.Func(idle.findings),
		"analysis.start":   wire.Func(emptyBoard),
		"analysis.compose": wire.Func(compose),
		"analysis.flying":  wire.Func(switchFlying),
		"analysis.moves":   wire.Func(c.analyse),

		"record.read":   wire.Func(readRecords),
		"record.extend": wire.Func(extend),
		"study.edit":    wire.Func(editStudy),
		"study.link":    wire.Func(studyLink),
		"study.record":  wire.Func(studyRecord),
		"study.text":    wire.Func(studyText),

		"puzzle.list":      wire.Func(listPuzzles),
		"puzzle.pictures":  wire.Func(picturePuzzles),
		"puzzle.fit":       wire.Func(fitPuzzle),
		"puzzle.rate":      wire.Func(rateSolver),
		"puzzle.rating":    wire.Func(solverRating),
		"puzzle.interval":  wire.Func(interval),
		"puzzle.questions": wire.Func(puzzleQuestions),
		"puzzle.own":       wire.Func(c.ownQuestion),
		"puzzle.refute":    wire.Func(c.refute),

		"path.of":        wire.Func(pathOf),
		"path.after":     wire.Func(stepAfter),
		"chapter.all":    wire.Func(chapters),
		"chapter.score":  wire.Func(scoreChapter),
		"chapter.puzzle": wire.Func(nextChapterPuzzle),

		"opening.start": wire.Func(openingStart),
		"drill.all":     wire.Func(drills),
		"drill.start":   wire.Func(c.startDrill),
		"drill.answer":  wire.Func(c.answerDrill),
		"drill.hint":    wire.Func(c.drillHint),

		"computer.learn": wire.Func(c.learn),
		"extract.check":  wire.Func(checkExtract),
		"extract.add":    wire.Func(c.extracts.add),
	}.Parsing(
		wire.Func(load), wire.Func(unfinishedOf), wire.Func(justPlayedOf),
		wire.Func(gameAt.read), wire.Func(importer.ParseLink), wire.Func(new(puzzleFile).parse),
	)
}
