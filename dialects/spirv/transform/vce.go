package transform

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/odsgen/odsgen/dialects/spirv"
	"github.com/odsgen/odsgen/dialects/spirv/grammar"
	"github.com/odsgen/odsgen/ir"
)

// UpdateVCE sets the module's version, capabilities and extensions to the least that it needs, within the
// spirv.target_env on it or around it. From version 1.4 an entry point must list every global variable that it
// uses, so those are added. If the target cannot run an op, the error names the op and the module is unchanged.
func UpdateVCE(module spirv.ModuleOp) error {
	env := spirv.LookupTargetEnv(module.Op)
	if env == nil {
		return module.Op.Errorf("needs a '%s' attribute, on it or on a module around it", spirv.TargetEnvName)
	}
	d := newDeduction(NewTarget(env))
	for op := range module.Op.Walk() {
		d.addOp(op)
	}
	triple := d.finish()
	if d.err != nil {
		return d.err
	}
	if module.SetVceTriple(triple); d.version >= version14 {
		completeInterfaces(module)
	}
	return nil
}

// never is later than every version.
const never grammar.Version = math.MaxUint32

// deduction gathers what ops need of a target. It keeps the first error.
type deduction struct {
	target  *Target
	op      *ir.Op
	err     error
	symbols ir.Symbols

	version      grammar.Version
	capabilities []spirv.Capability
	// late holds capabilities that go after the others, which is where MLIR lists them.
	late       []spirv.Capability
	extensions []string
	// coreFrom gives the first version that has all that an extension is needed for.
	coreFrom map[string]grammar.Version
	// ceiling is the last version that has all that is used, and ceilingOp is the op that sets it.
	ceiling   grammar.Version
	ceilingOp *ir.Op

	seenTypes map[placedType]bool
	seenOps   map[*grammar.Instruction]bool
}

func newDeduction(target *Target) *deduction {
	return &deduction{
		target: target, version: version10, ceiling: never, coreFrom: map[string]grammar.Version{},
		seenTypes: map[placedType]bool{}, seenOps: map[*grammar.Instruction]bool{},
	}
}

// lack reports that the current op needs something for the reason given, which may be empty.
func (d *deduction) lack(what, reason string) {
	if reason != "" {
		what += " (for " + reason + ")"
	}
	if d.err == nil {
		d.err = d.op.Errorf("requires %s, which the target environment lacks", what)
	}
}

func oneOf[T any](kind string, choices []T) string {
	if len(choices) == 1 {
		return fmt.Sprintf("the %s %v", kind, choices[0])
	}
	return fmt.Sprintf("one %s of %s", kind, strings.ReplaceAll(fmt.Sprint(choices), " ", ", "))
}

func (d *deduction) need(a grammar.Availability, reason string) {
	if a.MaxVersion != 0 && a.MaxVersion < d.ceiling {
		d.ceiling, d.ceilingOp = a.MaxVersion, d.op
	}
	d.needVersionOrExtension(a, reason)
	if len(a.Capabilities) > 0 {
		d.needCapability(reason, capabilitiesNamed(a.Capabilities)...)
	}
}

// needCase adds the needs of an enumerant, or of each bit of a mask.
func (d *deduction) needCase(e *grammar.Enum, value uint32) {
	for _, a := range e.Needs(value) {
		d.need(a, e.Name+" "+e.Text(uint64(value)))
	}
}

func (d *deduction) needVersion(version grammar.Version, reason string) {
	if d.version = max(d.version, version); version > d.target.version {
		d.lack("SPIR-V "+version.String(), reason)
	}
}

// extensionFloors gives the extensions that cannot be used with every version.
var extensionFloors = map[string]grammar.Version{
	"SPV_KHR_vulkan_memory_model": version13, "SPV_KHR_workgroup_memory_explicit_layout": version14, "SPV_EXT_mesh_shader": version14,
	"SPV_KHR_ray_tracing": version14, "SPV_NV_shader_invocation_reorder": version14, "SPV_EXT_shader_invocation_reorder": version14,
}

// needVersionOrExtension prefers an extension, since that keeps the version low. A target has the
// extensions that its version has absorbed.
func (d *deduction) needVersionOrExtension(a grammar.Availability, reason string) {
	choices := a.Extensions
	if len(choices) == 0 || a.MinVersion == version10 {
		d.needVersion(a.MinVersion, reason)
		return
	}
	core := a.MinVersion
	if core == 0 {
		core = never
	}
	i := slices.IndexFunc(choices, func(e string) bool { return d.coreFrom[e] != 0 })
	if i < 0 {
		i = slices.IndexFunc(choices, func(e string) bool { return d.target.extensions[e] })
	}
	switch {
	case i >= 0:
	case core <= d.target.version:
		i = max(0, slices.IndexFunc(choices, func(e string) bool { return strings.HasPrefix(e, "SPV_KHR_") }))
	case core == never:
		d.lack(oneOf("extension", choices), reason)
		return
	default:
		d.lack("SPIR-V "+core.String()+" or "+oneOf("extension", choices), reason)
		return
	}
	chosen := choices[i]
	if d.coreFrom[chosen] == 0 {
		d.extensions = append(d.extensions, chosen)
		// A target that lists the extension with too low a version is taken at its word.
		d.version = max(d.version, min(extensionFloors[chosen], d.target.version))
	}
	d.coreFrom[chosen] = max(d.coreFrom[chosen], core)
}

// needCapability takes the first of the choices that the target has, unless one is already taken.
func (d *deduction) needCapability(reason string, choices ...spirv.Capability) {
	if slices.ContainsFunc(choices, func(c spirv.Capability) bool { return slices.Contains(d.capabilities, c) }) {
		return
	}
	i := slices.IndexFunc(choices, d.target.Has)
	if i < 0 {
		d.lack(oneOf("capability", choices), reason)
		return
	}
	d.capabilities = append(d.capabilities, choices[i])
	d.needVersionOrExtension(availabilityOf(choices[i]), "the capability "+choices[i].String())
}

// needLate is needCapability, but leaves the capability's place in the list open.
func (d *deduction) needLate(reason string, c spirv.Capability) {
	if !d.target.Has(c) {
		d.lack("the capability "+c.String(), reason)
	}
	d.late = append(d.late, c)
	d.needVersionOrExtension(availabilityOf(c), "the capability "+c.String())
}

func (d *deduction) finish() *spirv.VerCapExtAttr {
	for _, c := range d.late {
		d.needCapability("", c)
	}
	if d.version > d.ceiling && d.err == nil {
		d.err = d.ceilingOp.Errorf("requires SPIR-V %v or earlier, but the module needs %v", d.ceiling, d.version)
	}
	known, newer := spirv.SplitExtensions(slices.DeleteFunc(d.extensions, func(e string) bool { return d.coreFrom[e] <= d.version }))
	return spirv.NewVerCapExtAttr(spirv.Version(d.version.Minor()), d.capabilities, known, newer)
}
