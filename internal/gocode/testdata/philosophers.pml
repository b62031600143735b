/* The same as philosophers.go. N is given with -D. */
bool fork[N];
byte waiting;

inline lock(f) { atomic { !fork[f] -> fork[f] = true } }

proctype philosopher(byte first; byte second) {
	lock(first);
	lock(second);
	fork[second] = false;
	fork[first] = false;
	waiting--
}

init {
	byte i;
	do
	:: i < N -> atomic {
		waiting++;
		run philosopher((i < N - 1 -> i : 0), (i < N - 1 -> i + 1 : i));
		i++
	}
	:: else -> break
	od;
	waiting == 0
}
