package transform

import (
	"strconv"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/grammar"
	gen "github.com/odsgen/odsgen/generated/spirv"
	"github.com/odsgen/odsgen/ir"
)

const (
	version10 grammar.Version = 0x10000
	version13 grammar.Version = 0x10300
	version14 grammar.Version = 0x10400
)

// Target is a target environment, together with the capabilities that its own imply. Goroutines may share it.
type Target struct {
	version      grammar.Version
	capabilities map[spirv.Capability]bool
	extensions   map[string]bool
}

// NewTarget returns the target that env describes.
func NewTarget(env *spirv.TargetEnvAttr) *Target {
	triple := env.Triple()
	t := &Target{
		version:      version10 + grammar.Version(triple.Version())<<8,
		capabilities: map[spirv.Capability]bool{},
		extensions:   map[string]bool{},
	}
	t.addCapabilities(triple.Capabilities())
	for _, e := range spirv.ExtensionNames(triple) {
		t.extensions[e] = true
	}
	return t
}

func (t *Target) addCapabilities(capabilities []spirv.Capability) {
	for _, c := range capabilities {
		if !t.capabilities[c] {
			t.capabilities[c] = true
			t.addCapabilities(capabilitiesNamed(availabilityOf(c).Capabilities))
		}
	}
}

// Has reports whether the target has the capability, or one that implies it.
func (t *Target) Has(c spirv.Capability) bool { return t.capabilities[c] }

// Check returns an error that says what the target lacks to run op, or nil. The ops inside op do not count.
func (t *Target) Check(op *ir.Op) error {
	d := newDeduction(t)
	d.addOp(op)
	return d.err
}

// availabilityOf returns what declaring c needs. Its Capabilities are those that c implies.
func availabilityOf(c spirv.Capability) grammar.Availability {
	if needs := spirv.CapabilityGrammar.Needs(uint32(c)); needs != nil {
		return needs[0]
	}
	return grammar.Availability{MinVersion: version10}
}

func capabilitiesNamed(names []string) (capabilities []spirv.Capability) {
	for _, name := range names {
		value, ok := gen.CapabilityEnum.Lookup(name)
		if !ok {
			var err error
			value, err = strconv.ParseUint(name, 10, 32)
			ok = err == nil
		}
		if ok {
			capabilities = append(capabilities, spirv.Capability(value))
		}
	}
	return capabilities
}
