from svmstudio.cli import main

main(prog_name="svmstudio")
