#!/bin/bash
# Moodle VPL runs this, and then the file vpl_execution. Put your task's name in place of wall-gap.
cat >vpl_execution <<'END'
#!/bin/bash
. ./vpl_environment.sh
kletka verify "$VPL_SUBFILE0" --task wall-gap --judge vpl
END
chmod +x vpl_execution
