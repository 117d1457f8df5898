package callgraph

import "slices"

// Components returns the nodes in groups, each after all the groups that it calls. Two nodes are in one group if each
// may come to call the other, so a node is recursive if its group has several, or if it calls itself. An op counts as
// calling the nodes directly inside it.
func (g *Graph) Components() (groups [][]*Node) {
	// This is Tarjan's algorithm, with its own stack so that a long chain of calls needs no deep recursion. A node's low
	// is the least place in open that it is known to reach. If that is its own place when all its successors have been
	// followed, it and all after it in open are a group.
	type frame struct {
		node  *Node
		place int
		next  []*Node
	}
	successors := map[*Node][]*Node{}
	for _, n := range g.Nodes {
		if n.Parent != nil {
			successors[n.Parent] = append(successors[n.Parent], n)
		}
		for _, e := range n.Calls {
			if e.Callee != nil {
				successors[n] = append(successors[n], e.Callee)
			}
		}
	}
	closed := len(g.Nodes)
	low := make(map[*Node]int, len(g.Nodes))
	var open []*Node
	path := []frame{{next: g.Nodes}}
	for len(path) > 1 || len(path[0].next) > 0 {
		top := &path[len(path)-1]
		if len(top.next) == 0 {
			if low[top.node] == top.place {
				groups = append(groups, slices.Clone(open[top.place:]))
				for _, n := range open[top.place:] {
					low[n] = closed
				}
				open = open[:top.place]
			}
			path = path[:len(path)-1]
			continue
		}
		n := top.next[0]
		if reached, isSeen := low[n]; isSeen { // A node that was new comes here too, once it is finished.
			low[top.node] = min(low[top.node], reached)
			top.next = top.next[1:]
			continue
		}
		low[n] = len(open)
		path = append(path, frame{n, len(open), successors[n]})
		open = append(open, n)
	}
	return groups
}
