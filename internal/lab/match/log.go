package match

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/morris/internal/disk"
)

// A log has a line of JSON for its header, and then one for each finished task,
// in the order of finishing.
const (
	logVersion = 1
	maxLogSize = 1 << 30 // a game takes under a kilobyte
)

type logHeader struct {
	Version  int    `json:"version"`
	Settings string `json:"settings"`
}

type logEntry[T any] struct {
	Number int `json:"number"`
	Result *T  `json:"result"`
}

// openLog returns a log, and the results in it by their tasks' numbers.
func openLog[T any](path, settings string) (log *disk.Log, earlier map[int]T, err error) {
	switch log, err = disk.OpenLog(path, maxLogSize); {
	case err != nil:
	case len(log.Lines) > 0 || log.Torn:
		earlier, err = parseLog[T](log.Lines, settings)
	default:
		err = addJSON(log, logHeader{logVersion, settings})
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot use %s as the log: %w", path, err)
	}
	return log, earlier, nil
}

func parseLog[T any](lines []string, settings string) (map[int]T, error) {
	var header logHeader
	switch {
	case len(lines) == 0 || json.Unmarshal([]byte(lines[0]), &header) != nil || header.Settings == "":
		return nil, errors.New("it holds something else")
	case header.Version != logVersion:
		return nil, fmt.Errorf("it is of version %d, not %d", header.Version, logVersion)
	case header.Settings != settings:
		return nil, fmt.Errorf("it was begun with other settings: %.300s", header.Settings)
	}
	results := map[int]T{}
	for i, line := range lines[1:] {
		var entry logEntry[T]
		if json.Unmarshal([]byte(line), &entry) != nil || entry.Result == nil {
			return nil, fmt.Errorf("line %d is damaged", i+2)
		}
		results[entry.Number] = *entry.Result
	}
	return results, nil
}

func addJSON(log *disk.Log, value any) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return log.Add(string(line))
}
