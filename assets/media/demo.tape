# Records demo.gif. From the top of the project:
#   cargo build --release && vhs assets/media/demo.tape
#   gifsicle --batch -O3 --lossy=20 assets/media/demo.gif

Output assets/media/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 17
Set Width 920
Set Height 520
Set Padding 12
Set Framerate 25
Set CursorBlink false

Hide
Type "export COLORTERM=truecolor XDG_DATA_HOME=$(mktemp -d) XDG_CONFIG_HOME=$(mktemp -d)"
Enter
Type "target/release/bracket-snake --seed 2024 --speed 7"
Enter
Sleep 1s
Type "b"
Sleep 6s
Show

# The autopilot at play, and then the X-ray.
Sleep 6.5s
Type "x"
Sleep 3s
