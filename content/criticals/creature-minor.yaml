folder: "Creatures: Minor"
entries:
  empty-handed:
    name: Empty-Handed
    icon: drop-weapon
    flavor: Your fingers open by themselves, and something clatters away.
    effect: Drop one thing that you hold. Picking it up takes your next action, or a friend's.
  flat-on-your-back:
    name: Flat on Your Back
    icon: falling
    flavor: You get a fine view of whatever is overhead.
    effect: The next attack against you has advantage.
  seeing-stars:
    name: Seeing Stars
    icon: knocked-out-stars
    flavor: For a moment there are two of everyone.
    effect: Your next test is at disadvantage.
  driven-back:
    name: Driven Back
    icon: push
    flavor: Your heels scrape for a hold and find none.
    effect: Your attacker moves you a few steps, wherever they like short of a deadly fall.
  bitten-tongue:
    name: Bitten Tongue
    icon: tongue
    flavor: You had something clever to say, and now it tastes of iron.
    effect: You cannot speak until the end of your next turn.
  spilled-pockets:
    name: Spilled Pockets
    icon: swap-bag
    flavor: A seam gives, and your life is all over the floor.
    effect: The GM picks a small belonging of yours. It lands at a foe's feet.
  cry-of-pain:
    name: Cry of Pain
    icon: shouting
    flavor: It takes you a second to know the voice as your own.
    effect: Everyone nearby knows where you are. You cannot hide until the end of your next turn.
  a-beat-behind:
    name: A Beat Behind
    icon: sands-of-time
    flavor: The fight goes on without you while you hunt for air.
    effect: Next round, you act after everyone else.
  snagged:
    name: Snagged
    icon: fishing-hook
    flavor: Part of you is leaving and part of you is staying.
    effect: You cannot leave this spot until you or a friend spend an action to work you free.
  seeing-red:
    name: Seeing Red
    icon: enrage
    flavor: That one was personal.
    effect: Your next attack must be against whoever did this. It has advantage.
  a-scar-to-show:
    name: A Scar to Show
    icon: scar-wound
    flavor: An inch to the left, and there would be no story to tell.
    effect: No harm for now. Say where the mark is. You keep it for good.
  dead-arm:
    name: Dead Arm
    icon: arm
    flavor: Pins and needles, from the shoulder to the fingertips.
    effect: That hand feels neither heat nor cold.
    hinders: edge
    covers: attacks
  grit-in-the-eyes:
    name: Grit in the Eyes
    icon: dust-cloud
    flavor: You can find the enemy, but the fine print is gone.
    effect: Someone else must do the reading.
    hinders: edge
    covers: others
  slipped-strap:
    name: Slipped Strap
    icon: belt-buckles
    flavor: What should cover your heart now covers your elbow.
    effect: There is no time to buckle it in a fight.
    hinders: armor
