folder: "Creatures: Severe"
entries:
  ruined-arm:
    name: Ruined Arm
    icon: broken-bone
    flavor: It hangs there like something that you are carrying for a friend.
    effect: You cannot use a shield, or anything that needs two hands.
    hinders: check
    covers: attacks
  shattered-knee:
    name: Shattered Knee
    icon: knee-bandage
    flavor: You tell the leg to stand, and it bends the other way.
    effect: Without a crutch or a friend's shoulder, you crawl.
    hinders: edge
  long-night:
    name: The Long Night
    icon: blindfold
    flavor: You ask who put out the lights. Nobody answers.
    effect: You cannot see, and aim at a distance only while a friend guides you.
    hinders: check
    covers: attacks
  something-torn-inside:
    name: Something Torn Inside
    icon: internal-injury
    flavor: Hardly a mark on you, and you have never felt so cold.
    effect: You cannot keep a meal down.
    hinders: check
  missing-pages:
    name: Missing Pages
    icon: brain-leak
    flavor: They say that you used to be good at this.
    effect: You cannot use your best skill. On a tie, you choose which one is lost.
  stolen-voice:
    name: Stolen Voice
    icon: silenced
    flavor: You shape the word, and only air comes out.
    effect: You cannot speak, so sign, point or write.
    hinders: edge
    covers: others
  held-by-stitches:
    name: Held by Stitches
    icon: stitched-wound
    flavor: One wrong move and it all opens up again.
    effect: Whenever you fail an attack or a feat of strength, lose 1 health.
    hinders: armor
  lost-nerve:
    name: Lost Nerve
    icon: terror
    flavor: You saw how it ends, and you see it whenever you blink.
    effect: You can attack only while a friend stands beside you.
    hinders: edge
    covers: attacks
  wound-fever:
    name: Wound Fever
    icon: thermometer-hot
    flavor: The walls ripple, and the dead drop by to chat.
    effect: Once a scene, the GM may describe something that only you see.
    hinders: check
    covers: others
