// Package eval measures searches and answers on sets of labelled questions.
//
// [ReadSet] reads a set, and [Question.Rank] says where its gold stands among results.
package eval
