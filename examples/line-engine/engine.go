package main

// A toy that stands in for a real engine. It knows three statements:
//
//	RETURN <literal or $parameter> AS name
//	CREATE (:Label:Other)
//	MATCH (n) RETURN n

import (
	"regexp"
	"strconv"
	"strings"
)

// Node is a node with labels. The toy has no properties and no relationships.
type Node struct {
	ID     int
	Labels []string
}

// Graph holds the nodes that were created.
type Graph struct{ Nodes []Node }

// Unsupported names a construct that the engine lacks.
type Unsupported string

func (construct Unsupported) Error() string { return "unsupported: " + string(construct) }

// CompileError is raised before a query runs.
type CompileError struct{ Type, Message string }

func (failure CompileError) Error() string { return failure.Message }

var (
	returnValue = regexp.MustCompile(`^RETURN (\S+|'[^']*') AS (\w+)$`)
	createNode  = regexp.MustCompile(`^CREATE \(((?::\w+)*)\)$`)
	integer     = regexp.MustCompile(`^-?(0|[1-9]\d*)$`)
	float       = regexp.MustCompile(`^-?(\d*\.\d+([eE]-?\d+)?|\d+[eE]-?\d+)$`)
	text        = regexp.MustCompile(`^'[^'\\]*'$`)
	parameter   = regexp.MustCompile(`^\$\w+$`)
	constants   = map[string]any{"null": nil, "true": true, "false": false}
)

// Run returns the columns and the rows of a query.
func (graph *Graph) Run(query string, parameters map[string]any) ([]string, [][]any, error) {
	if match := returnValue.FindStringSubmatch(query); match != nil {
		value, err := evaluate(match[1], parameters)
		return match[2:], [][]any{{value}}, err
	}
	if match := createNode.FindStringSubmatch(query); match != nil {
		graph.Nodes = append(graph.Nodes, Node{len(graph.Nodes), strings.Split(match[1], ":")[1:]})
		return nil, nil, nil
	}
	if query == "MATCH (n) RETURN n" {
		var rows [][]any
		for _, node := range graph.Nodes {
			rows = append(rows, []any{node})
		}
		return []string{"n"}, rows, nil
	}
	clause, _, _ := strings.Cut(query, " ")
	return nil, nil, Unsupported("this form of " + clause)
}

func evaluate(source string, parameters map[string]any) (value any, err error) {
	if constant, known := constants[strings.ToLower(source)]; known {
		return constant, nil
	}
	switch {
	case text.MatchString(source):
		return source[1 : len(source)-1], nil
	case parameter.MatchString(source):
		if bound, given := parameters[source[1:]]; given {
			return bound, nil
		}
		return nil, CompileError{"ParameterMissing", "no value for " + source}
	case integer.MatchString(source):
		value, err = strconv.ParseInt(source, 10, 64)
	case float.MatchString(source):
		value, err = strconv.ParseFloat(source, 64)
	default:
		return nil, Unsupported("expressions other than simple literals and parameters")
	}
	if err != nil {
		return nil, CompileError{"SyntaxError", source + " is out of range"}
	}
	return value, nil
}
