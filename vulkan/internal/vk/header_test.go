package vk

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

// header gathers claims about vulkan_core.h, for a C compiler to check.
type header struct {
	t    *testing.T
	text string
	// names gives each identifier of the header by its letters and digits in lower case.
	names  map[string]string
	claims strings.Builder
}

func letters(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func readHeader(t *testing.T) *header {
	text, err := os.ReadFile("/usr/include/vulkan/vulkan_core.h")
	if err != nil {
		testtool.Missing(t, "vulkan_core.h (libvulkan-dev)")
	}
	h := &header{t: t, text: string(text), names: map[string]string{}}
	for _, name := range regexp.MustCompile(`\bVK_\w+`).FindAllString(h.text, -1) {
		h.names[letters(name)] = name
	}
	return h
}

// newer matches what Debian 12's header is too old to have. A header that has it is checked all the same.
var newer = regexp.MustCompile(`CooperativeMatrix\w*KHR|Version1_4|SubgroupRotate|FloatControls2|ExpectAssume|` +
	`Bfloat16|ShaderFma|MaximalReconvergence|RelaxedExtended|ReplicatedComposites`)

// has reports whether the header has a name, and fails the test unless it may be too old to.
func (h *header) has(name string) bool {
	found := regexp.MustCompile(`\b` + name + `\b`).MatchString(h.text)
	assert.True(h.t, found || newer.MatchString(name), "the header has no %s", name)
	return found
}

func (h *header) claim(expression string, value any) {
	fmt.Fprintf(&h.claims, "_Static_assert(%s == %v, \"%[1]s is not %[2]v\");\n", expression, value)
}

func (h *header) check() {
	require.NotZero(h.t, h.claims.Len())
	compile := exec.Command(testtool.Path(h.t, "gcc"), "-fsyntax-only", "-w", "-x", "c", "-")
	compile.Stdin = strings.NewReader("#include <stddef.h>\n#include <vulkan/vulkan_core.h>\n" + h.claims.String())
	output, err := compile.CombinedOutput()
	require.NoError(h.t, err, "%s", output)
}

// member returns how the header spells a member of a struct.
func (h *header) member(owner, name string) string {
	_, body, _ := strings.Cut(h.text, "typedef struct "+owner+" {")
	match := regexp.MustCompile(`(?i)\b(` + name + `)[;[]`).FindStringSubmatch(body)
	require.NotNil(h.t, match, "%s has no %s", owner, name)
	return match[1]
}

// declared returns what one file of this package declares. It may mention names of other files.
func declared(t *testing.T, path string) *types.Scope {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, 0)
	require.NoError(t, err)
	others, err := parser.ParseFile(positions, "others.go", "package vk; type Result int32", 0)
	require.NoError(t, err)
	checked, err := (&types.Config{Importer: unsafeOnly{}}).Check("vk", positions, []*ast.File{file, others}, nil)
	require.NoError(t, err)
	return checked.Scope()
}

type unsafeOnly struct{}

func (unsafeOnly) Import(string) (*types.Package, error) { return types.Unsafe, nil }

func TestConstantsMatchTheHeader(t *testing.T) {
	h, scope := readHeader(t), declared(t, "constants.go")
	for _, name := range scope.Names() {
		constant, isConstant := scope.Lookup(name).(*types.Const)
		if inC := h.names["vk"+letters(name)]; inC != "" {
			h.claim(inC, constant.Val())
		} else if isConstant {
			assert.Regexp(t, newer, name)
		}
	}
	h.check()
}

func TestStructsMatchTheHeader(t *testing.T) {
	h, scope, sizes := readHeader(t), declared(t, "structs.go"), types.SizesFor("gc", "amd64")
	for _, name := range scope.Names() {
		s, isStruct := scope.Lookup(name).Type().Underlying().(*types.Struct)
		inC := "Vk" + strings.Replace(name, "Header", "BaseOutStructure", 1)
		if !isStruct || !h.has(inC) {
			continue
		}
		h.claim("sizeof("+inC+")", sizes.Sizeof(s))
		fields := slices.Collect(s.Fields())
		for i, offset := range sizes.Offsetsof(fields) {
			switch field := fields[i]; field.Name() {
			case "_":
			case "Header":
				h.claim("offsetof("+inC+", sType)", offset)
			default:
				member := h.member(inC, field.Name())
				h.claim("offsetof("+inC+", "+member+")", offset)
				h.claim("sizeof(("+inC+"*)0)->"+member, sizes.Sizeof(field.Type()))
			}
		}
	}
	h.check()
}

func TestFeaturesMatchTheHeader(t *testing.T) {
	h := readHeader(t)
	for _, s := range append(slices.Clip(featureStructs), floatControls) {
		inC := "VkPhysicalDevice" + s.name
		if !h.has(inC) {
			continue
		}
		h.claim(h.names[letters("vkStructureTypePhysicalDevice"+s.name)], s.sType)
		h.claim(fmt.Sprintf("(sizeof(%s) <= %d)", inC, unsafe.Sizeof(flags{})), 1)
		for i, member := range strings.Fields(s.members) {
			if member != "_" {
				path := map[string]string{"Features2": "features."}[s.name] + member
				h.claim("offsetof("+inC+", "+path+")", int(unsafe.Sizeof(Header{}))+4*i)
			}
		}
		if s.extension != "" {
			h.has(s.extension)
		}
	}
	for _, s := range plainExtensions {
		if s.extension != "VK_KHR_portability_subset" { // It is in vulkan_beta.h.
			h.has(s.extension)
		}
	}
	for bit, name := range subgroupOperations {
		h.claim(subgroupFeature(name), 1<<bit)
	}
	h.check()
}

func TestCommandsMatchTheHeader(t *testing.T) {
	h := readHeader(t)
	for _, name := range commandNames {
		require.NotEmpty(t, name)
		h.has(name)
	}
}
