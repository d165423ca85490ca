package live

import (
	"os"
	"testing"
	"time"

	"example.com/morris/internal/live/referee"
)

func TestPlayStandsStillThroughAnOutageAndWhilePagesComeBack(t *testing.T) {
	const second, hour = 1000, 3_600_000
	p := pulse{}.next(hour, true)
	for wall := int64(hour); wall <= hour+20*second; wall += second {
		p = p.next(wall, false)
	}
	before := p.at(p.Seen).Play
	if later := p.next(p.Seen+2*second, false); later.at(later.Seen).Play != before+2*second {
		t.Errorf("a late beat moves the time of play from %d to %+v", before, later.at(later.Seen))
	}

	for name, back := range map[string]pulse{
		"a day with no store":   p.next(p.Seen+24*hour, false),
		"a restart in a second": p.next(p.Seen+second, true),
		"two restarts":          p.next(p.Seen+second, true).next(p.Seen+3*second, true),
	} {
		wait := comeback.Milliseconds()
		if now := back.at(back.Seen); now.Play != before || now.Wait != int(wait) {
			t.Errorf("%s: got %+v, want play at %d", name, now, before)
		}
		if now := back.at(back.Seen + wait + second); now.Play != before+second || now.Wait != 0 {
			t.Errorf("%s: a second after the wait, got %+v, want play at %d", name, now, before+second)
		}
	}
}

func TestAPulseOfVersion1IsRead(t *testing.T) {
	data, err := os.ReadFile("testdata/pulse-1.json")
	if err != nil {
		t.Fatal(err)
	}
	p, err := decodePulse(data)
	wall := time.Date(2027, 1, 15, 8, 0, 0, 0, time.UTC).UnixMilli()
	if want := (referee.Now{Wall: wall, Play: 90_000, Wait: 3000}); err != nil || p.at(wall) != want || p.lapsed(wall) {
		t.Errorf("got %+v (%v), want %+v", p.at(wall), err, want)
	}
	if _, err := decodePulse([]byte(`{"version":2}`)); err == nil {
		t.Error("a later version is read")
	}
}
