#pragma once

#include "app/analysis/explorer.hpp"
#include "app/games/games_tab.hpp"
#include "app/repertoire/open_chapter.hpp"

namespace ferz {

/// The models of the repertoire's pages.
struct RepertoireModels {
    const Services& services;
    RepertoireStore& store;
    DayBook& days;
    PlayTab& play;
    GamesTab& games;
    OwnGames& own_games;
    Explorer& explorer;

    RepertoireDrill drill{services, store, days, play};
    GapFinder gaps{services, store, play.rater, own_games};
    RepertoireShelf shelf{
        services, {store, play.game, games.file_chooser, games.saver, drill, gaps, explorer}};
    OpenChapter chapter{services, store, shelf};
};

}  // namespace ferz
