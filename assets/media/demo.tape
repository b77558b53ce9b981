# Records demo.gif. From the top of the project:
#   cargo build --release && vhs assets/media/demo.tape
#   gifsicle --batch -O3 --lossy=20 assets/media/demo.gif

Output assets/media/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 1110
Set Height 610
Set Padding 10
Set Framerate 25
Set CursorBlink false
Set TypingSpeed 5ms

# The menu.
Hide
Type "export PATH=$PWD/target/release:$PATH COLORTERM=truecolor XDG_DATA_HOME=$(mktemp -d) XDG_CONFIG_HOME=$(mktemp -d)"
Enter
Type "bracket-snake"
Enter
Sleep 300ms
Show
Sleep 1.5s
Down
Sleep 700ms
Down
Sleep 700ms
Up
Sleep 900ms

# A chain of four unwinds.
Hide
Type "q"
Sleep 300ms
Type "bracket-snake bot --mode arcade --seed 15 --speed 6"
Enter
Sleep 1.5s
Show
Sleep 5.5s

# A maze.
Hide
Type "q"
Sleep 300ms
Type "bracket-snake bot --maze 10 --seed 1"
Enter
Sleep 8s
Show
Sleep 3.5s

# A duel.
Hide
Type "q"
Sleep 300ms
Type "bracket-snake bot --rival normal --seed 2 --speed 7"
Enter
Sleep 10s
Show
Sleep 3.5s

# A puzzle, generated so as to give none of the built-in ones away.
Hide
Type "q"
Sleep 300ms
Type "bracket-snake puzzle easy-12"
Enter
Sleep 500ms
Show
Sleep 1s
Type@170ms "sdwaasssddddddwww"
Sleep 2s
