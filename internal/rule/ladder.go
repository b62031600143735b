package rule

import "hanoi/atc"

// The rungs of the ladder.
const (
	None    Name = "none"
	Nearby  Name = "nearby"
	Locks   Name = "locks"
	BigLock Name = "biglock"
	Tickets Name = "tickets"
	ATC     Name = "atc"
)

var ladder = []description{
	{
		name:    None,
		title:   "No control",
		summary: "A ring takes off when it can, and never gives way.",
		idea:    "This is a race: nothing keeps the rings apart, so it all depends on who runs when.",
		build:   func() atc.Rule { return none{lookout{rule: None}} },
	},
	{
		name:    Nearby,
		title:   "Look first",
		summary: "A ring is cleared as far as its way is free at that moment.",
		idea:    "The way was free when it looked, but what you checked can change before you act.",
		build:   func() atc.Rule { return nearby{lookout{rule: Nearby}} },
	},
	{
		name:    Locks,
		title:   "Three locks",
		summary: "A ring locks its column, then the lane, then the far column. Whoever asks first gets a lock.",
		idea:    "They are waiting for each other, and neither will give up the lock that it has.",
		locks:   threeLocks,
		build:   func() atc.Rule { return &locks{lookout: lookout{rule: Locks}} },
	},
	{
		name:    BigLock,
		title:   "One big lock",
		summary: "A ring takes one lock for the whole sky. Whoever asks first once it is free gets it.",
		idea:    "A lock keeps the rings apart, but it does not keep them in order.",
		locks:   oneLock,
		build:   func() atc.Rule { return bigLock{lookout{rule: BigLock}} },
	},
	{
		name:    Tickets,
		title:   "Locks in order",
		summary: "A ring takes the same three locks, but each goes to the earliest move that needs it.",
		idea:    "A move waits only for earlier ones, so the waits can never form a circle.",
		locks:   orderedLocks,
		build:   func() atc.Rule { return tickets{} },
	},
	{
		name:    ATC,
		title:   "Right of way",
		summary: "A ring keeps out of the rest of every earlier move's route. This is ATC's own rule.",
		idea:    "It locks only the space that is really needed, so more rings fly at once.",
		build:   func() atc.Rule { return atc.RightOfWay{} },
	},
}

// Ladder lists the rungs, from the lowest up.
func Ladder() (names []Name) {
	for _, d := range ladder {
		names = append(names, d.name)
	}
	return names
}
