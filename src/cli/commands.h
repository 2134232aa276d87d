// The commands. Each takes the words from its own name on, and returns the exit status.
#pragma once

enum { EXIT_DONE = 0, EXIT_FAULT = 1, EXIT_USAGE = 2 };

int command_play(int argc, char **argv);
int command_sim(int argc, char **argv);
int command_replay(int argc, char **argv);
int command_track(int argc, char **argv);
int command_doctor(int argc, char **argv);
int command_scores(int argc, char **argv);
int command_takings(int argc, char **argv);
int command_backup(int argc, char **argv);
int command_restore(int argc, char **argv);
int command_bench(int argc, char **argv);
