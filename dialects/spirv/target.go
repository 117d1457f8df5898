package spirv

import (
	gen "github.com/odsgen/odsgen/generated/spirv"
	"github.com/odsgen/odsgen/ir"
)

// The names of the attributes that this dialect puts on ops and arguments of any dialect.
const (
	TargetEnvName       = "spirv.target_env"
	EntryPointABIName   = "spirv.entry_point_abi"
	InterfaceVarABIName = "spirv.interface_var_abi"
	DecorationName      = "spirv.decoration"
)

// LookupTargetEnv returns the target of the nearest symbol table at or around op that has one, or nil.
func LookupTargetEnv(op *ir.Op) *TargetEnvAttr {
	for ; op != nil; op = op.Parent() {
		if env, ok := op.Attr(TargetEnvName).(*TargetEnvAttr); ok && op.Has(ir.SymbolTable) {
			return env
		}
	}
	return nil
}

// DefaultTargetEnv returns SPIR-V 1.0 with the Shader capability, on a device with Vulkan's least limits.
func DefaultTargetEnv() *TargetEnvAttr {
	var none ir.Option[int32]
	return NewTargetEnvAttr(NewVerCapExtAttr(VersionV1_0, []Capability{CapabilityShader}, nil), ClientAPIUnknown, VendorUnknown,
		DeviceTypeUnknown, ir.Option[uint32]{}, NewResourceLimitsAttr(16384, 128, nil, 32, none, none, nil, nil))
}

// parseWorkgroupLimit gives nil for the default, so that the default has one form.
func parseWorkgroupLimit(p *ir.Parser) *ir.ArrayAttr {
	limit := ir.AttrAs[*ir.ArrayAttr](p, nil, "an array")
	if limit == ir.NewArray(ir.NewInt(ir.I32, 128), ir.NewInt(ir.I32, 128), ir.NewInt(ir.I32, 64)) {
		return nil
	}
	return limit
}

func printWorkgroupLimit(p *ir.Printer, limit *ir.ArrayAttr) { p.Attr(limit) }

// parseDevice reads `api=API, vendor:type:id,`. Either part may be left out, as may the end of the second.
func parseDevice(p *ir.Parser) (api ClientAPI, vendor Vendor, deviceType DeviceType, id ir.Option[uint32]) {
	api, vendor, deviceType = ClientAPIUnknown, VendorUnknown, DeviceTypeUnknown
	if p.Accept("api") {
		p.Expect("=")
		api = ClientAPI(parseKeywordCase(p, &gen.ClientAPIEnum))
		p.Expect(",")
	}
	if p.AtKeyword() {
		if vendor = Vendor(p.EnumCase(&gen.VendorEnum)); p.Accept(":") {
			if deviceType = DeviceType(parseKeywordCase(p, &gen.DeviceTypeEnum)); p.Accept(":") {
				id = ir.Some(parseUint32(p))
			}
		}
		p.Expect(",")
	}
	return api, vendor, deviceType, id
}

func printDevice(p *ir.Printer, api ClientAPI, vendor Vendor, deviceType DeviceType, id ir.Option[uint32]) {
	if api != ClientAPIUnknown {
		p.Print("api=" + api.String() + ", ")
	}
	if vendor == VendorUnknown {
		return
	}
	if p.Print(vendor.String()); deviceType != DeviceTypeUnknown {
		if p.Print(":" + deviceType.String()); id.Present {
			p.Print(":")
			p.Uint(uint64(id.Value))
		}
	}
	p.Print(", ")
}
