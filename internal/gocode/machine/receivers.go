package machine

// A receiver is a case of an exchange at which a goroutine stands, ready to receive.
type receiver struct {
	channel     Word
	who, branch int
	hasDefault  bool
}

// receivers are listed once for all the senders, so that a thousand of those do not each ask every goroutine.
type receivers struct {
	all      []receiver
	isListed bool // since the options were last cleared
}

func (m *Machine) waitingReceivers() []receiver {
	list := &m.receivers
	if list.isListed {
		return list.all
	}
	list.all = list.all[:0]
	list.isListed = true
	for who, g := range m.goroutines {
		if !g.isAtExchange() {
			continue
		}
		e := g.next().op.exchange
		for branch, one := range e.cases {
			if !one.isSend {
				list.all = append(list.all, receiver{channel: g.r[one.channel], who: who, branch: branch, hasDefault: e.hasDefault})
			}
		}
	}
	return list.all
}
