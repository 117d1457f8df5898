package main

import (
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/mod/semver"

	"github.com/odsgen/odsgen/defs"
	"github.com/odsgen/odsgen/internal/scaffold"
	"github.com/odsgen/odsgen/ods"
)

// version returns the module version that this command was installed at, or "" for a build from a checkout.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Sum == "" || !semver.IsValid(info.Main.Version) {
		return ""
	}
	return info.Main.Version
}

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "init [flags] NAME", Short: "Start a dialect, with its own opt tool, in this folder",
		Example: "  odsgen init demo --runtime ~/src/odsgen\n  go mod tidy && go test ./...", Args: cobra.ExactArgs(1),
	}
	runtime := cmd.Flags().String("runtime", "", "use the odsgen checkout in this `folder`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		w, err := scaffold.Create(".", args[0], scaffold.Runtime{Version: version(), Checkout: *runtime})
		if err != nil {
			return err
		}
		if err := generate(cmd, w, ods.Config{Paths: []string{filepath.Join("defs", args[0]+".td")}, Library: defs.Files}); err != nil {
			return err
		}
		cmd.Println("next: go mod tidy && go test ./...")
		return nil
	}
	return cmd
}
