package vulkan

import (
	"slices"

	"github.com/odsgen/odsgen/vulkan/internal/vk"
)

// A driver may take NonWritable to mean that nothing changes a buffer, even if that is also Aliased: on an NVIDIA H100
// a kernel read stale values through one. So a launch in which a buffer that is only read overlaps one that is written
// runs a copy of the kernel that lacks the decoration. The copy is compiled when it is first needed.

// choosePipeline returns the kernel's pipeline for this launch.
func (l *launch) choosePipeline() (*vk.Pipeline, error) {
	if !l.readsWhatItWrites() {
		return l.pipeline, nil
	}
	if l.forOverlaps == nil {
		info := l.source
		info.Code = withoutNonWritable(info.Code)
		pipeline, err := l.device.api.NewPipeline(info)
		if err != nil {
			return nil, l.device.note(err)
		}
		l.forOverlaps = pipeline
		l.device.pipelines[pipeline] = true
	}
	return l.forOverlaps, nil
}

func (l *launch) readsWhatItWrites() bool {
	for i := range l.uses {
		for j := range l.uses {
			if read, written := &l.uses[i], &l.uses[j]; !read.isWritten && written.isWritten && read.overlaps(written) {
				return true
			}
		}
	}
	return false
}

func (u *use) overlaps(other *use) bool {
	if u.onDevice != nil || other.onDevice != nil {
		return u.onDevice == other.onDevice
	}
	return u.start() < other.start()+other.size && other.start() < u.start()+u.size
}

func withoutNonWritable(code []uint32) []uint32 {
	const (
		headerWords = 5
		// The first words of an OpDecorate and an OpMemberDecorate whose decoration has no operand.
		decorate, memberDecorate = 3<<16 | 71, 4<<16 | 72
		nonWritable              = 24
	)
	kept := slices.Clone(code[:headerWords])
	for rest := code[headerWords:]; len(rest) > 0; {
		instruction := rest[:min(max(int(rest[0]>>16), 1), len(rest))]
		rest = rest[len(instruction):]
		isDecoration := instruction[0] == decorate || instruction[0] == memberDecorate
		if !isDecoration || instruction[len(instruction)-1] != nonWritable {
			kept = append(kept, instruction...)
		}
	}
	return kept
}
