package cli

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// cobra keeps the functions of its templates in one map, which has no lock.
var registerAligned = sync.OnceFunc(func() { cobra.AddTemplateFunc("aligned", alignedOptions) })

// alignedUsage returns a usage template whose options line up. pflag pads them by bytes, so
// an accent in a placeholder pulls its line to the left.
func alignedUsage(template string) string {
	registerAligned()
	return strings.ReplaceAll(template, ".FlagUsages |", " | aligned |")
}

func alignedOptions(flags *pflag.FlagSet) string {
	usages := flags.FlagUsages()
	flags.VisitAll(func(flag *pflag.Flag) {
		placeholder, _ := pflag.UnquoteUsage(flag)
		option := "--" + flag.Name + " " + placeholder + " "
		usages = strings.Replace(usages, option, option+strings.Repeat(" ", len(option)-utf8.RuneCountInString(option)), 1)
	})
	return usages
}
