// Library functions with no bearing on a cutscene: a call returns a neutral value and is not reported.
