package https

import (
	"fmt"
	"net/netip"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// ParseDomain returns a domain name as a certificate has it: in lower case and ASCII, with no final dot.
func ParseDomain(typed string) (string, error) {
	profile := idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))
	name, err := profile.ToASCII(strings.TrimSuffix(typed, "."))
	_, notAddress := netip.ParseAddr(strings.Trim(typed, "[]"))
	last := name[strings.LastIndex(name, ".")+1:]
	var problem string
	switch {
	case strings.Contains(typed, "/"):
		problem = "is a URL"
	case notAddress == nil:
		problem = "is an IP address"
	case strings.Contains(typed, ":"):
		problem = "has a port"
	case strings.Contains(typed, "*"):
		problem = "is a wildcard"
	case err != nil || !utf8.ValidString(typed) || last == name || strings.Trim(last, "0123456789") == "":
		problem = "is not a full domain name"
	default:
		return name, nil
	}
	return "", fmt.Errorf("%q %s: want one name, such as play.example.org", typed, problem)
}
