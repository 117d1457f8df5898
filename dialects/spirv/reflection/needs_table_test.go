package reflection

import (
	"encoding/xml"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/internal/testkit/testtool"
)

func TestCapabilitiesAreSpeltAsTheDialectPrintsThem(t *testing.T) {
	for name := range capabilityNeeds {
		c, ok := spirv.CapabilityGrammar.Lookup(name)
		if assert.True(t, ok, name) {
			assert.Equal(t, spirv.Capability(c).String(), name)
		}
	}
}

// registryEntry is a SPIR-V capability or extension in vk.xml, with the ways to enable it.
type registryEntry struct {
	Name string `xml:"name,attr"`
	Ways []struct {
		Version   string `xml:"version,attr"`
		Extension string `xml:"extension,attr"`
		Feature   string `xml:"feature,attr"`
		Value     string `xml:"value,attr"`
	} `xml:"enable"`
}

// Rows that are newer than the installed registry are not checked.
func TestTablesAgreeWithVulkansRegistry(t *testing.T) {
	data, err := os.ReadFile("/usr/share/vulkan/registry/vk.xml")
	if err != nil {
		testtool.Missing(t, "vk.xml (libvulkan-dev)")
	}
	var registry struct {
		Capabilities []registryEntry `xml:"spirvcapabilities>spirvcapability"`
		Extensions   []registryEntry `xml:"spirvextensions>spirvextension"`
		Promoted     []struct {
			Name string `xml:"name,attr"`
			To   string `xml:"promotedto,attr"`
		} `xml:"extensions>extension"`
	}
	require.NoError(t, xml.Unmarshal(data, &registry))
	checked := 0
	check := func(entry registryEntry, row string) {
		checked++
		names, isEnabled := strings.Fields(row), false
		for _, way := range entry.Ways {
			isEnabled = isEnabled || strings.HasSuffix(way.Version, "1_0") && row == "" || way.Value == "VK_TRUE" ||
				slices.Contains(names, way.Extension+way.Feature+way.Value)
		}
		assert.True(t, isEnabled, "%s: %q", entry.Name, row)
	}
	for _, entry := range registry.Capabilities {
		c, isNamed := spirv.CapabilityGrammar.Lookup(entry.Name)
		name := spirv.Capability(c).String()
		if row, known := capabilityNeeds[name]; known && isNamed {
			if suffix, isAtomic := atomicCapabilities[name]; isAtomic {
				row += " shaderBuffer" + suffix
			}
			check(entry, row)
		}
	}
	for _, entry := range registry.Extensions {
		if row, known := extensionNeeds[entry.Name]; known {
			check(entry, row)
		}
	}
	assert.Greater(t, checked, 100)
	for _, e := range registry.Promoted {
		if version, isCore := strings.CutPrefix(e.To, "VK_VERSION_"); isCore && promotions[e.Name] != "" {
			assert.Equal(t, strings.ReplaceAll(version, "_", "."), promotions[e.Name], e.Name)
		}
	}
}
