package source

import (
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"
)

const maxSuggested = 200 // Longer names are not typed by hand, and the distance costs their square.

// Suggest returns "; did you mean 'x'?" for the known name nearest to a misspelt one,
// or "" if none is near.
func Suggest(name string, known iter.Seq[string]) string {
	if len(name) > maxSuggested {
		return ""
	}
	best, bestDistance := "", min((len(name)+2)/3, 4)+1
	for candidate := range known {
		if gap := len(candidate) - len(name); candidate == "" || candidate == name || max(gap, -gap) > bestDistance {
			continue
		}
		distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		if distance < bestDistance || distance == bestDistance && best != "" && candidate < best {
			best, bestDistance = candidate, distance
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean '" + best + "'?"
}
