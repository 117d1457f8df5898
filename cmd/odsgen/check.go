package main

import (
	"github.com/spf13/cobra"

	"github.com/odsgen/odsgen/internal/source"
	"github.com/odsgen/odsgen/internal/workspace"
	"github.com/odsgen/odsgen/ods"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "check [flags] PATH...", Short: "Report mistakes in definitions, and write nothing", Args: cobra.MinimumNArgs(1)}
	config := inputFlags(cmd)
	werror := cmd.Flags().Bool("werror", false, "treat warnings as errors")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		w, err := workspace.Find("")
		if err != nil { // Checking needs no module.
			w = workspace.Workspace{Root: ".", ImportPath: "example"}
		}
		config.Paths, config.Module, config.Root = paths, w.ImportPath, w.Root
		_, diagnostics := ods.Load(*config)
		for _, d := range diagnostics {
			if *werror && d.Severity == source.Warning {
				d.Severity = source.Error
			}
		}
		return report(cmd, diagnostics)
	}
	return cmd
}
