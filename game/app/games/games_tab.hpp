#pragma once

#include "app/games/backups.hpp"
#include "app/games/game_files.hpp"
#include "app/games/game_import.hpp"
#include "app/games/report_session.hpp"
#include "app/games/review_all.hpp"
#include "app/stored_data.hpp"

namespace ferz {

/// The models of the library and of files.
struct GamesTab {
    const Services& services;
    StoredData& data;
    CurrentGame& game;
    MistakePractice& mistakes;
    RepertoireDrill& drill;
    Storage& storage;
    const Household& household;

    FileChooser file_chooser{services, storage};
    FileSaver saver{services, file_chooser, data.library.library()};
    GamePicker picker{services, game, storage};
    GameFiles files{services, game, file_chooser, saver, picker};
    Backups backups{services, data, household, game, file_chooser, saver};
    LibraryBrowser library{services, game, saver, data.library, data.library_choices};
    GameImport importer{services, data.library, data.library_choices};
    ReviewAll review_all{services, game, data.library, data.library_choices, data.practice};
    ReportSession report{services, data.library, library, mistakes, drill};
};

}  // namespace ferz
