"""The commentator's stock. A phrase claims nothing that the events could contradict.

`player` is whom the incident is about, `other` a second player, `keeper` the man in the goal under
attack, and `team` the player's side.
"""

# Phrasings of one thing, a line each.
_STOCK = {
    "kickoff": """
        {home} and {away} are under way.
        The whistle goes, and it's {home} against {away}.
        We're off: {home} against {away}.
        Handshakes done and the coin tossed, {home} and {away} get started.
        A roar from the stands as {home} and {away} kick off.
        The waiting is over for {home} and {away}.
    """,
    "derby": """
        No love lost here as {home} and {away} kick off.
        There's an edge to this one. {home} and {away} are under way.
        Scores to settle, and the noise to match: it's {home} against {away}.
        A grudge match begins between {home} and {away}.
    """,
    "referee": """
        {other} is the referee.
        {other} has the whistle.
        In charge today: {other}.
    """,
    "half-time": """
        Half time: {score}.
        That's the interval: {score}.
        The sides go in for their tea. {score}.
        The referee ends the first half: {score}.
    """,
    "full-time": """
        Full time: {score}.
        The final whistle goes: {score}.
        Time is up: {score}.
        The referee has seen enough: {score}.
    """,
    "chance": """
        {other} slides a pass through to {player}.
        {other} looks up and picks out {player}.
        A clever flick from {other} frees {player}.
        {other} wins it back and feeds {player}.
        {player} swaps passes with {other}.
        {other} lifts one over the top for {player}.
        {other} draws two men and rolls it to {player}.
        Patient stuff from {team}, until {other} finds {player} in space.
        {other} takes a quick free kick to {player}.
        {other} threads it through a crowd to {player}.
        {team} break, and {other} releases {player}.
        A raking ball from {other} drops for {player}.
    """,
    "chance-from-the-wing": """
        {other} reaches the byline and cuts it back to {player}.
        {other} skips past his man and crosses for {player}.
        A teasing ball from {other} on the flank finds {player}.
        {other} drifts in off the wing and tees up {player}.
        {other} whips in an early one for {player}.
        {other}'s corner comes through to {player}.
    """,
    "chance-alone": """
        {player} picks up a loose ball and drives at goal.
        A clearance falls kindly for {player}.
        {player} pounces on a slack pass.
        {player} turns his man and finds a yard.
        {player} goes it alone.
        The ball breaks to {player} after a scramble.
        {player} nicks it and has only one thought.
        Nobody closes {player} down.
        {player} dances through two challenges.
        It sits up for {player} on the edge of the box.
    """,
    "goal": """
        He buries it past {keeper}!
        Low, hard and in off the post!
        He gives {keeper} no chance!
        Into the top corner!
        {keeper} gets a hand to it, but it's in!
        He waits for {keeper} to move and slots it home!
        In off the underside of the bar!
        One touch, and he thumps it into the net!
        He curls it round {keeper} and in!
        It's scuffed, it bobbles, and it counts!
        He dinks it over {keeper}!
        The net bulges before {keeper} can move!
        Through a thicket of legs and in!
        He picks his spot, and finds it!
        He squeezes it in at the near post!
        A thunderbolt, and {keeper} can only watch it go in!
    """,
    "opener": """
        {team} strike first.
        The deadlock is broken.
        First blood to {team}.
        That opens the scoring.
    """,
    "equaliser": """
        {team} are level.
        All square again.
        That's the equaliser.
        {team} have pegged them back.
    """,
    "lead": """
        {team} go in front.
        {team} have their noses ahead.
        That gives {team} the lead.
        Advantage {team}.
    """,
    "further-ahead": """
        {team} stretch their lead.
        More daylight for {team}.
        {team} pull further clear.
        Another for {team}.
    """,
    "one-back": """
        {team} pull one back.
        That's one back for {team}.
        {team} cut the deficit.
        Something for {team} to cling to.
    """,
    "brace": """
        That's his second.
        Two for {player}.
        {player} has a brace.
    """,
    "hat-trick": """
        That's his hat-trick!
        Three for {player}, and the match ball!
        A hat-trick for {player}!
    """,
    "haul": """
        That makes {count} for {player}!
        {player} has {count} now!
    """,
    "save": """
        {keeper} gathers the shot.
        His effort is straight at {keeper}.
        {keeper} gets down to smother it.
        {keeper} pushes the shot round the post.
        {keeper} stands tall and blocks.
        He tests {keeper}, who holds on.
        {keeper} needs two attempts, but he has it.
        {keeper} beats the drive away.
        The shot is on target, and {keeper} is behind it.
        {keeper} is off his line in time to block.
        {keeper} tips it over.
        {keeper} saves with his legs.
    """,
    "great-save": """
        It looks in all the way, until {keeper} claws it out!
        {keeper} flings himself across goal to save!
        Somehow {keeper} gets a fingertip to it!
        He is already celebrating when {keeper} turns it aside!
        A point-blank stop from {keeper}!
        {keeper} goes the wrong way and still sticks out a boot!
    """,
    "miss": """
        He drags it wide.
        He leans back and it sails over.
        Just past the far post.
        It clips the outside of the upright.
        He snatches at it, and it's a goal kick.
        Into the side netting.
        That one troubles only the back row of the stand.
        It skims the top of the bar.
        He slices it horribly.
        {keeper} watches it drift wide.
        Inches over, and he holds his head.
        He tries to place it, and misses by a foot.
    """,
    "hurried": """
        {other} closes him down, and the shot flies wide.
        With {other} at his heels he fires over.
        {other} does just enough to put him off.
        Forced wide by {other}, he can't hit the target.
    """,
    "offside": """
        {player} is through, but the flag is up.
        {player} goes a moment too soon. Offside.
        The line steps up and leaves {player} offside.
        {player} can't believe it, but he's given offside.
        A promising move for {team} ends with {player} a yard offside.
        {player} is caught offside by the width of a bootlace.
        {player} strays beyond the last man, and the linesman spots it.
        The whistle stops {player} in his tracks: offside.
    """,
    "tackle": """
        {player} times his challenge on {other} perfectly.
        {other} is about to pull the trigger when {player} slides in.
        {player} reads the pass and cuts it out ahead of {other}.
        {player} chases back and robs {other}.
        {other} tries to go round {player}, who is having none of it.
        A crunching, clean tackle by {player} stops {other}.
        {player} gets a toe in just as {other} shapes to shoot.
        {player} eases {other} off the ball.
        Last-ditch stuff from {player} to deny {other}.
        {player} stays on his feet and picks {other}'s pocket.
        {player} beats {other} to a dangerous cross.
        {other} thinks he's away until {player} hooks it clear.
    """,
    "yellow": """
        {player} is booked for a late challenge on {other}.
        {player} tugs {other}'s shirt and sees yellow.
        {player} has too much to say, and goes into the book.
        A cynical trip on {other} earns {player} a caution.
        {player} clatters into {other}. Yellow card.
        {player} kicks the ball away and is booked.
        {player} blocks off {other} and takes the yellow.
        The referee has a long word with {player}, then books him.
        {player} mistimes a lunge at {other} and is cautioned.
        {player} catches {other} with an arm. That's a booking.
    """,
    "second-yellow": """
        {player}, already booked, brings down {other}. He's off!
        A second yellow for {player}, and then the red.
        {player} fouls {other} and knows what's coming: second booking, early bath.
        {player} had been warned. A second caution ends his match.
    """,
    "red": """
        {player} goes over the top on {other}. Straight red!
        {player} hauls down {other} and is sent off!
        A dreadful challenge on {other}, and {player} has to go.
        {player} loses his head and shoves {other} over. Red card!
        The referee goes straight to his back pocket: {player} is off.
        Two feet from {player}, and there's only one colour for that: red.
    """,
    "foul": """
        Penalty! {player} trips {other} in the box.
        {player} bundles {other} over, and the referee points to the spot.
        {other} goes down under {player}'s challenge. Penalty!
        {player} takes the man, not the ball, and {other} wins a penalty.
        {player} has two handfuls of {other}'s shirt. It's a penalty.
        A clumsy swing from {player} catches {other}. Penalty!
    """,
    "foul-yellow": """
        {player} is booked for it.
        A yellow card for {player}, too.
        {player} goes into the book.
    """,
    "foul-second-yellow": """
        It's a second yellow for {player}, and he's off!
        {player} was already booked, and now he has to go.
    """,
    "foul-red": """
        And {player} is sent off for it!
        It gets worse: a straight red for {player}.
    """,
    "penalty-goal": """
        {player} sends {keeper} the wrong way from the spot.
        {player} hammers the penalty into the roof of the net.
        {keeper} guesses right, but {player}'s kick is too good.
        {player} rolls the penalty home, cool as you like.
        {player} goes down the middle and scores.
        {player} tucks his kick just inside the post.
        A stutter in the run-up, and {player} scores.
        {player} finds the corner from twelve yards.
    """,
    "penalty-save": """
        {player} steps up, and {keeper} saves!
        {keeper} guesses right and keeps out {player}'s kick!
        {player}'s penalty is too close to {keeper}, who blocks it.
        {keeper} springs across to turn {player}'s penalty away!
        {keeper} stays put, and {player} hits it straight at him.
    """,
    "penalty-miss": """
        {player} blazes the penalty over!
        {player} drags his kick wide!
        {player} slips as he strikes it, and misses the target.
        {player}'s penalty clips the post and goes behind.
    """,
    "injury": """
        {player} is down, and can't go on. It's {injury}.
        {player} limps off with {injury}.
        The physio takes one look at {player} and signals to the bench: {injury}.
        {player} tries to run it off, but {injury} ends his match.
        Bad news for {team}: {player} goes off with {injury}.
        {player} lands awkwardly and is helped off with {injury}.
    """,
    "exhaustion": """
        {player} has nothing left, and breaks down with {injury}.
        Tired legs give way: {player} goes off with {injury}.
        It's one run too many for the exhausted {player}. He has {injury}.
    """,
    "substitution": """
        {other} replaces {player} and plays at {position}.
        Off comes {player}, and on goes {other} at {position}.
        A change for {team}: {other} for {player}, at {position}.
        {player}'s number is up. {other} comes on at {position}.
        {team} send on {other} at {position}, in place of {player}.
        {player} makes way for {other}, who goes to {position}.
    """,
    "reserve-keeper": """
        {player} is sacrificed so that {other} can go in goal.
        {team} need a keeper, so {other} comes on and {player} makes way.
    """,
    "short": """
        {team} can't replace {player}, and are down to {count}.
        Nobody can come on for {player}, which leaves {team} with {count}.
    """,
    "suspended": "{player} is suspended, so {other} starts at {position}.",
    "unfit": "{player} is not fit, so {other} starts at {position}.",
    "absent": "{player} can't play, and {team} have no replacement for him.",
    "empty-goal": """
        {player} pulls on the gloves.
        {player} has to go in goal.
        Somebody has to keep goal for {team}, and it's {player}.
    """,
    "balance": """
        {player} moves to {position} to keep the side in shape.
        {team} reshuffle, with {player} filling in at {position}.
        A gap to plug: {player} switches to {position}.
    """,
    "position": """
        {player} moves to {position}.
        Word from the bench sends {player} to {position}.
        {team} switch {player} to {position}.
        A new job for {player}, at {position}.
    """,
    "tired": """
        {player} is running on empty, and can only play passively.
        {player}'s legs have gone. He'll be passive from here.
        Hands on knees, {player} is spent. He plays on passively.
    """,
    "plays-p": """
        {player} is told to take it easy.
        {player} eases off and plays passively.
    """,
    "plays-n": """
        {player} is told to play his normal game.
        {player} settles into normal play.
    """,
    "plays-a": """
        {player} is told to get stuck in.
        {player} starts to play aggressively.
    """,
    "plays-d": """
        {player} turns to the dark arts.
        {player} starts to play dirty.
    """,
    "tactic": """
        {team} switch to {tactic}.
        New orders from the {team} bench: {tactic}.
        A change of plan for {team}, who go to {tactic}.
        Much waving on the touchline, and {team} change to {tactic}.
        It's {tactic} now from {team}.
    """,
    "forfeit": "{team} have only {count} players, and forfeit the match. The result is {score}.",
    "shootout": """
        It goes to penalties.
        Nothing between them, so it's a shootout.
        Penalties will have to settle it.
    """,
    "shootout-won": """
        {team} win the shootout {score}.
        It's {team} who hold their nerve, {score} on penalties.
    """,
}

PHRASES = {
    kind: tuple(line.strip() for line in lines.strip().splitlines())
    for kind, lines in _STOCK.items()
}
