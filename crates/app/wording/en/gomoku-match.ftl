### Tournament play, the ladder of opponents, and playing with the coach.

## Opening rules

match-free = Free opening
match-free-detail = Black starts anywhere, and nobody swaps.
match-pro = Pro
match-pro-detail = Black starts on the centre, and must put the third stone outside the central 5×5.
match-swap1 = Swap after one
match-swap1-detail = One player places a black stone. The other chooses a colour.
match-swap = Swap
match-swap-detail = One player places three stones. The other chooses a colour.
match-swap2 = Swap2
match-swap2-detail = As Swap, but the chooser may add two stones and hand the choice back.
match-rif = RIF
match-rif-detail = Renju. Three stones, a swap, White's fourth; then Black offers two fifth moves and White keeps one.
match-yamaguchi = Yamaguchi
match-yamaguchi-detail = Renju. As RIF, but the opener names the number of fifth moves before the swap.
match-soosyrv-8 = Soosõrv-8
match-soosyrv-8-detail = Renju. As RIF, but White names 1 to 8 fifth moves with the fourth, and the other player may swap again.
match-taraguchi-10 = Taraguchi-10
match-taraguchi-10-detail = Renju. Five stones in widening squares, with a swap after each; or Black offers ten fifth moves.

## Who is to do what

match-opponent-s-turn = { $name }'s turn
match-place-centre =
    { $who }: place stone { $stone }
    { $side }, on the centre
match-place-inside =
    { $who }: place stone { $stone }
    { $side }, in the central { $width }×{ $width }
match-place-outside =
    { $who }: place stone { $stone }
    { $side }, outside the central { $width }×{ $width }
match-place-anywhere =
    { $who }: place stone { $stone }
    { $side }, anywhere
match-may-swap =
    { $who }: swap colours?
    { $side } places the next stone
match-swap-with-offers =
    { $who }: swap colours?
    Fifth moves that Black must offer: { $count }
match-one-or-ten =
    { $who }: swap, or keep Black
    and play one fifth move or offer ten
match-count =
    { $who }: name a number
    How many fifth moves must Black offer?
match-offer =
    { $who }: offer { $number } of { $count }
    White will keep one as the fifth move
match-pick =
    { $who }: pick an offer
    It becomes Black's fifth move
match-do-swap = Swap
match-keep = Keep
match-play-one = Play one
match-offer-ten = Offer ten
match-offered = Black offers { $point }
match-outside-zone = This stone must go in the shaded area, and { $point } is outside it
match-offered-already = { $point } is on offer already
match-same-offer = { $point } is symmetrical to { $earlier }, so it is the same offer
match-not-offered = { $point } is not on offer: tap a numbered offer
match-count-due = Name the number of offers before playing at { $point }
match-computer-ten = The computer keeps Black, and offers ten fifth moves.
match-computer-count = Fifth moves that the computer asks for: { $count }
match-computer-picks = The computer keeps { $point }.

## Passes, draws and clocks

match-pass = Pass
match-offer-draw = Offer a draw
match-accept-draw = Accept the draw
match-offering-draw =
    { $turn }
    The draw offer goes with this move
match-draw-offered =
    { $turn }
    { $side } offers a draw; a move declines it
match-passed =
    { $turn }
    { $side } passed; a second pass draws
match-computer-declines = The computer declines the draw.
match-end-time = { $side } ran out of time after move { $moves }.
match-end-passes = Both players passed.
match-end-agreed = The players agreed to a draw.

## Setting up

match-tournament = Tournament rules and clocks
match-own-rules = Or make your own
match-opening-rule = Opening rule
match-opening = Start from
match-empty-board = An empty board
match-direct = Direct openings
match-indirect = Indirect openings
match-clock = Clock
match-no-clock = No clock
match-time = { $minutes } min + { $seconds } s
match-clock-detail = Each player has the minutes for the whole game, and gains the seconds after each turn. Clocks stop whenever you leave the board.
match-done = Done
preset-casual = Casual
preset-blitz = Blitz
preset-gomoku = Gomoku tournament
preset-first-renju = A first renju tournament
preset-renju = Renju championship
gomoku-rules-tournament = Tournament play
gomoku-rules-tournament-text =
    An opening rule keeps the first player from having the better game. One player sets up the first stones, and the other may swap colours. In renju, Black may also have to offer several fifth moves, no two of them symmetrical, and White keeps one.
    From the seventh stone you may pass or offer a draw. Two passes in a row draw, and a player whose clock runs out loses. Choose the rules under New.

## The 26 openings

opening-d1 = Kansei
opening-d2 = Keigetsu
opening-d3 = Sosei
opening-d4 = Kagetsu
opening-d5 = Zangetsu
opening-d6 = Ugetsu
opening-d7 = Kinsei
opening-d8 = Shogetsu
opening-d9 = Kyugetsu
opening-d10 = Shingetsu
opening-d11 = Zuisei
opening-d12 = Sangetsu
opening-d13 = Yusei
opening-i1 = Chosei
opening-i2 = Kyogetsu
opening-i3 = Kosei
opening-i4 = Suigetsu
opening-i5 = Ryusei
opening-i6 = Ungetsu
opening-i7 = Hogetsu
opening-i8 = Rangetsu
opening-i9 = Gingetsu
opening-i10 = Myojo
opening-i11 = Shagetsu
opening-i12 = Meigetsu
opening-i13 = Suisei

## The ladder

ladder-choose = Choose an opponent
ladder-all = All 16
ladder-suggested = Suggested
ladder-advice = Suggested for you: { $name }. Each opponent is the computer, playing in its own way.
ladder-advice-rated = Your { $rule } rating is { $rating }. Suggested for you: { $name }.
ladder-beaten = ✓ { $rating }
ladder-try = Suggested next: { $name }
ladder-rating-in = { $rule } rating
ladder-rated = Your { $rule } rating: { $rating } ({ $change })
ladder-unrated-help = A game with help is not rated.
ladder-unrated-start = A game from a chosen opening with no swap is not rated.
gomoku-rules-ladder = Opponents and ratings
gomoku-rules-ladder-text = The computer plays sixteen characters, from a chick to a dragon; every second one is a numbered level. Games without help give you a rating for each rule, which allows for having the first move. A question mark means that it rests on few games. The scale is this app's own, and does not compare with a club's.
opponent-at-level = { $name }, level { $level }
opponent-1 = Pip
opponent-1-manner = A chick who wanders off, and can even miss a four.
opponent-2 = Mochi
opponent-2-manner = A rabbit who plays at first glance, and misses most slanting threes.
opponent-3 = Biscuit
opponent-3-manner = A puppy who chases his own lines and forgets yours.
opponent-4 = Dumpling
opponent-4-manner = A piglet who thinks a little, and often misses a three with a gap.
opponent-5 = Burr
opponent-5-manner = A hedgehog who would rather spoil your lines than build her own.
opponent-6 = Miso
opponent-6-manner = A cat who sees most threes, but often settles for second best.
opponent-7 = Ember
opponent-7-manner = A fox who makes a threat whenever she can.
opponent-8 = Bamboo
opponent-8-manner = A steady panda, who slips only now and then.
opponent-9 = Skip
opponent-9-manner = A frog who leaps to the far side of the fight.
opponent-10 = Tinker
opponent-10-manner = A monkey who never overlooks a three.
opponent-11 = Granite
opponent-11-manner = A patient tortoise, who blocks first and waits.
opponent-12 = Quill
opponent-12-manner = An owl who reads a chain of threats to its end.
opponent-13 = Blaze
opponent-13-manner = A tiger who attacks from the first stones.
opponent-14 = Mist
opponent-14-manner = A crane who looks far ahead, and wastes no move.
opponent-15 = Anvil
opponent-15-manner = An ox who leaves you nothing to attack with.
opponent-16 = Tempest
opponent-16-manner = The dragon: the computer at its deepest.

## Playing with the coach

coach-play = Coach warns me before a losing move
coach-checking = The coach is looking…
coach-look-again =
    Look again?
    { $point } loses by force
coach-look-again-lost =
    Look again?
    { $point } loses sooner than you must
coach-again = Look again
coach-why = Show why
coach-see-loss = See the loss
coach-anyway = Play anyway
