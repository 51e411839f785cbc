# The README's pictures. They are kept in the repository, so that it shows them without a build.

picture = $(BUILD)/$(1) $(2) --screenshot docs/pictures/$(1).png

.PHONY: gallery
gallery: all ## Maintainer: render the README's pictures again
	$(BUILD)/lab01_keyframe --scene principles --until 4.95 --fps 20 --size 880x550 \
	    --record docs/pictures/principles.gif
	$(call picture,lab01_keyframe,--time 21)
	$(call picture,lab02_morph,--scene face --time 1.7)
	$(call picture,lab03_path,--scene spline --time 5)
	$(call picture,lab04_blend,--scene panes --time 1.7)
	$(call picture,lab05_fade,--scene easings --time 1.2)
	$(call picture,lab06_robot,--scene model --time 1.7)
	$(call picture,lab07_physics,--scene cloth --time 9)
	$(call picture,project,--time 5.07)
