package bridge

import (
	"fmt"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// An extractFile is one of [tablebase.Extracts]. The page fetches and keeps them, and
// hands them to each worker.
type extractFile struct {
	Name string
	Data []byte
}

// extracts are those that have been handed over.
type extracts struct {
	names  []string
	packs  []tablebase.Source
	tables *tablebase.Tables // nil until there is one
}

// learn takes a file of Master's data.
func (c *computer) learn(data []byte) (struct{}, error) {
	knowledge, err := engine.ParseKnowledge(data)
	if err == nil {
		c.knowledge[knowledge.Family()] = knowledge
	}
	return struct{}{}, err
}

// checkExtract refuses a file that is damaged, or is not the extract that it is named as.
func checkExtract(file extractFile) (struct{}, error) {
	pack, err := tablebase.ReadPack(file.Data)
	if err != nil {
		return struct{}{}, err
	}
	for _, e := range tablebase.Extracts() {
		if e.Name == file.Name {
			return struct{}{}, e.Check(pack)
		}
	}
	return struct{}{}, fmt.Errorf("there is no extract %.24q", file.Name)
}

func (e *extracts) add(file extractFile) (struct{}, error) {
	pack, err := tablebase.ReadPack(file.Data)
	if err == nil {
		e.names, e.packs = append(e.names, file.Name), append(e.packs, pack)
		e.tables = tablebase.OfExtracts(e.packs...)
	}
	return struct{}{}, err
}

// lacking names the extracts that cover p and have not been handed over.
func (e *extracts) lacking(p morris.Position) []string {
	return slices.DeleteFunc(tablebase.ExtractsFor(p), func(name string) bool { return slices.Contains(e.names, name) })
}

// isEndgame reports whether the extracts hold p and all that can follow.
func isEndgame(p morris.Position) bool {
	return p.Hand(morris.White)+p.Hand(morris.Black) == 0 && len(tablebase.ExtractsFor(p)) > 0
}
