// Package eval measures searches and answers on sets of labelled questions.
//
// [ReadSet] reads the questions, and [Run] puts them to a [Subject], which is a few
// functions over an assistant or over any other engine. The [Report] gives each
// [Measure] with its interval, and survives JSON, so that [Report.Compare] can set one
// run against another, question by question. Warnings and labels are French.
package eval
