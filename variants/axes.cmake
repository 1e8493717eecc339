# The feature axes. Each makes an option FACET_<NAME>, the macro of the same name (0 or 1), a key
# in `facet --features`, and compiles its folders under vm/ only when it is on.
#
#          name   folders      description
facet_axis(jit "jit" "The optimizing compiler")
facet_axis(memo "memo" "Memoized perform:")
facet_axis(hooks "hooks" "Execution hooks and --trace")
