package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/odsgen/odsgen/internal/generator/scaffold"
	"github.com/odsgen/odsgen/internal/version"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [flags] NAME",
		Short: "Start a dialect, with its own opt tool, in this folder",
		Long: `Start a dialect, with its own opt tool, in this folder.

It writes defs/NAME.td, cmd/NAME-opt, cmd/NAME-run, cmd/NAME-translate, a test and a place for
the meanings of ops, and generates the dialect.
go.mod, which is made if the folder has none, gets this version of odsgen as a requirement and a tool.
No other file is replaced, and a refusal changes nothing.`,
		Example:           "  odsgen init demo\n  odsgen init demo --runtime ~/src/odsgen",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	checkout := cmd.Flags().String("runtime", "", "use the odsgen checkout in this `folder`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := args[0]
		lines, err := scaffold.Create(".", name, scaffold.Runtime{Version: version.Published(), Checkout: *checkout})
		if errors.Is(err, scaffold.ErrNoVersion) {
			return fmt.Errorf("%w; say where the checkout is: odsgen init %s --runtime %s", err, name, ownCheckout())
		}
		if err != nil {
			return err
		}
		for _, line := range lines {
			cmd.Println("odsgen:", line)
		}
		cmd.Println("next: go mod tidy && go test ./...")
		return nil
	}
	return cmd
}

// ownCheckout returns the quoted folder that this command was built in, if it is still there, or else a placeholder.
func ownCheckout() string {
	_, file, _, _ := runtime.Caller(0)
	if root := filepath.Join(file, "..", "..", ".."); filepath.IsAbs(root) && scaffold.IsCheckout(root) {
		return strconv.Quote(root)
	}
	return "DIR"
}
