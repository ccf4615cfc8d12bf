kohaku_add_game(forms SOURCES forms.cpp GENERATOR samples.cpp NO_INSPECTOR)
