package importer

import "strings"

// The words that players write in a record, in lower case. Each list has English, German and
// Hungarian first, and then French, Italian, Portuguese, Spanish, Russian and Turkish.
const (
	whiteWords = "white weiß weiss világos fehér " +
		"blanc blancs bianco brancas blancas белые белых beyaz"
	blackWords = "black schwarz sötét fekete " +
		"noir noirs nero pretas negras чёрные черные чёрных черных siyah"

	resultWords = "result ergebnis eredmény " +
		"résultat risultato resultado результат sonuç"
	drawWords = "draw drawn remis unentschieden döntetlen " +
		"nulle patta empate tablas ничья berabere beraberlik"
	winWords = "wins won gewinnt gewonnen siegt nyer nyert győzött " +
		"gagne gagnent victoire vince vencem venceram ganham ganan выиграли победили победа kazandı kazanır"
	lossWords = "resigns resigned gives gave loses lost gibt gab aufgegeben verliert verloren feladja feladta vesztett " +
		"abandonne abandonnent perdent abbandona perde abandonam desistem perdem abandonan pierden сдались проиграли terk kaybetti"
	// These need no side: they are said of the one to move.
	resignationWords = "resigns aufgegeben feladta"
	// These may stand in a result, and do not change its meaning.
	neutralWords = "and by on has time up agreed agreement resignation und hat auf durch zeit aufgabe és " +
		"les des partie il as las etti"

	numberHeads = "# n no nr number move turn zug nummer lépés sorszám " +
		"n° nº № coup mossa lance jogada jugada ход hamle"
	// Without a final s.
	noteHeads = "note comment remark annotation kommentar kommentare notiz notizen bemerkung anmerkung megjegyzé jegyzet " +
		"commentaire nota commento commenti comentário comentario заметка комментарий not yorum"
)

// isOneOf reports whether word is in a list of words with spaces between them.
func isOneOf(word, list string) bool {
	if !strings.Contains(list, word) {
		return false
	}
	for listed := range strings.SplitSeq(list, " ") {
		if listed == word {
			return true
		}
	}
	return false
}
