// One line for each game, in menu order: GAME(name) stands for `const game_t name_game`.
GAME(race)
GAME(swarm)
GAME(hop)
