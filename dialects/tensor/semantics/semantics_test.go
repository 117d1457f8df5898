package semantics_test

import (
	"testing"

	"github.com/odsgen/odsgen/internal/testkit/running"
)

func TestFiles(t *testing.T) { running.Files(t) }
