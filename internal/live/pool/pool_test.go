package pool

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"example.com/morris/internal/live/referee"
)

func allAlive(string) Health { return Alive }

func named(a, b referee.Key) Match {
	return Match{Game: string(a + b), Players: [2]referee.Stranger{{Key: a}, {Key: b}}}
}

func instance(name string, seekers ...Seeker) Instance {
	return Instance{Name: name, Seekers: seekers, Health: allAlive, Match: named}
}

func games(p Pool) (list []string) {
	for _, e := range p.Entries {
		list = append(list, e.Match.Game)
	}
	return list
}

func TestWhoIsPaired(t *testing.T) {
	a, b, c := Seeker{Key: "a"}, Seeker{Key: "b"}, Seeker{Key: "c"}
	waiting := Pool{}.Next(instance("one", a))
	seeing := func(one Health) Instance {
		in := instance("two", b)
		in.Health = func(name string) Health { return map[string]Health{"one": one}[name] }
		return in
	}
	for name, test := range map[string]struct {
		got  Pool
		want []string
	}{
		"in the order of their coming": {Pool{}.Next(instance("one", a, b, c)), []string{"ab", "ab", ""}},
		"one who was let down first":   {Pool{}.Next(instance("one", a, b, Seeker{"c", true})), []string{"ca", "ca", ""}},
		"across instances":             {waiting.Next(instance("two", b)), []string{"ab", "ab"}},
		"never with themselves":        {waiting.Next(instance("two", a, a)), []string{"", ""}},
		"once, on all their devices":   {waiting.Next(instance("two", a, b, c)), []string{"ab", "ab", "ab", ""}},
		"not after leaving":            {waiting.Next(instance("one", b)), []string{""}},
		"not on an unheard instance":   {waiting.Next(seeing(Unheard)), []string{"", ""}},
		"nor on a dead one":            {waiting.Next(seeing(Dead)), []string{""}},
		"still, after a reconnection":  {waiting.Next(instance("two", b)).Next(instance("three", a, c)), []string{"ab", "ab", "ab", ""}},
	} {
		if got := games(test.got); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestInstancesInAnyOrderGiveEachPlayerOneGame(t *testing.T) {
	for seed := range uint64(200) {
		random, told := rand.New(rand.NewPCG(seed, 0)), map[referee.Key][]Match{}
		instances, p := []Instance{instance("one"), instance("two"), instance("three")}, Pool{}
		const players = 20
		for step, arrived := 0, 0; step < 300; step++ {
			in := &instances[random.IntN(len(instances))]
			if arrived < players && random.IntN(2) == 0 {
				in.Seekers, arrived = append(in.Seekers, Seeker{Key: referee.Key(fmt.Sprint(arrived, " "))}), arrived+1
				continue
			}
			p, in.Served = Decode(p.Next(*in).Encode()), map[string]bool{}
			for _, e := range p.Entries {
				if e.Instance == in.Name && !e.waits() {
					told[e.Key], in.Served[e.Match.Game] = append(told[e.Key], e.Match), true
					in.Seekers = slices.DeleteFunc(in.Seekers, func(s Seeker) bool { return s.Key == e.Key })
				}
			}
		}
		for key, matches := range told {
			if both := matches[0].Players; len(matches) != 1 || !slices.Equal(told[both[0].Key], told[both[1].Key]) {
				t.Fatalf("seed %d: %s has %v", seed, key, matches)
			}
		}
		if len(told) != players || len(p.Entries) > 0 {
			t.Fatalf("seed %d: %d have a game, and the pool has %v", seed, len(told), p.Entries)
		}
	}
}

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/pool-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.TrimSpace(data)
}

func TestAPoolOfVersion1IsReadWhole(t *testing.T) {
	if p := Decode(fixture(t)); !bytes.Equal(p.Encode(), fixture(t)) || !slices.Equal(p.Waiting(allAlive), []referee.Key{"c"}) {
		t.Errorf("got %+v", p)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		if waiting := Decode(data).Next(instance("one", Seeker{Key: "a"})).Waiting(allAlive); len(waiting) > 1 {
			t.Fatalf("%v are left waiting", waiting)
		}
	})
}
