package vk

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestExtensionsThatTheLayerDoesNotKnowAreLeftOut(t *testing.T) {
	const matrices = "VK_KHR_cooperative_matrix"
	for revision, want := range map[uint32]bool{0: true, 239: false, 255: true} {
		p := &Physical{instance: &Instance{layerRevision: revision}, offered: []string{matrices}, Has: map[string]bool{}}
		assert.Equal(t, want, p.adopt(flagStruct{extension: matrices}), revision)
		assert.Equal(t, want, len(p.extensions) == 1, revision)
	}
}

func TestEachExtensionThatIsNewerThanTheHeaderHasARevision(t *testing.T) {
	for _, s := range featureStructs {
		assert.Equal(t, newer.MatchString(s.name), revisions[s.extension] != 0, s.name)
	}
}
