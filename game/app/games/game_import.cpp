#include "app/games/game_import.hpp"

#include <algorithm>

#include "notation/code_points.hpp"
#include "store/store_text.hpp"

namespace ferz {

std::optional<std::string> lichess_export_address(const std::string& typed) {
    std::string name = single_spaced(typed);
    if (const std::size_t profile = name.find("lichess.org/@/"); profile != std::string::npos) {
        name.erase(0, name.find('@', profile) + 2);
        name.resize(std::min(name.find_first_of("/?#"), name.size()));
    } else if (name.starts_with('@')) {
        name.erase(0, 1);
    }
    const auto is_allowed = [](char byte) {
        const auto c = static_cast<char32_t>(byte);
        return is_ascii_letter(c) || is_digit(c) || c == '_' || c == '-';
    };
    if (name.empty() || !std::all_of(name.begin(), name.end(), is_allowed)) {
        return std::nullopt;
    }
    return "https://lichess.org/api/games/user/" + name + "?clocks=true";
}

void GameImport::open_lichess_export() {
    const Language& language = services_.language();
    const std::optional<std::string> address = lichess_export_address(lichess_name);
    if (!address) {
        services_.notices.post(
            {language.tr("A Lichess user name has only Latin letters, digits, _ and -.")});
    } else if (services_.devices.open_in_browser(*address)) {
        services_.notices.post(
            {language.tr("When the browser has saved the file, open it here."), Tone::Good});
    } else {
        services_.notices.post(
            {.text = language.format("No browser could be started. Open this address yourself: {}",
                                     *address),
             .tone = Tone::Warning,
             .action_label = language.tr("Copy the address"),
             .action = [this, link = *address] {
                 services_.devices.write_clipboard(link, [](bool /*worked*/) {});
             }});
    }
}

void GameImport::start(GameSource source) {
    ++running_;
    report_.reset();
    library_.import_games(std::move(source), [this](ImportReport report) {
        --running_;
        if (report.failure) {
            services_.notices.post({describe(services_.language(), *report.failure), Tone::Danger});
        }
        report_ = std::move(report);
    });
}

std::optional<float> GameImport::progress() const {
    return running_ > 0 ? std::optional(library_.progress()) : std::nullopt;
}

std::optional<NameInGames> GameImport::suggestion() const {
    std::optional<NameInGames> name =
        library_.listing() ? library_.listing()->survey.suggestion : std::nullopt;
    // The listing is a moment behind an answer.
    const LibraryChoices& chosen = choices_.value();
    const bool is_answered =
        name && (chosen.names.contains(name->name) || chosen.other_names.contains(name->name));
    return is_answered ? std::nullopt : name;
}

std::vector<NameInGames> GameImport::names() const {
    constexpr std::size_t most_offered = 6;
    std::vector<NameInGames> names;
    if (!library_.listing()) {
        return names;
    }
    const LibrarySurvey& survey = library_.listing()->survey;
    names.assign(survey.names.begin(),
                 std::ranges::find(survey.names, false, &NameInGames::is_the_players));
    std::ranges::copy(survey.other_names(name_search, most_offered), std::back_inserter(names));
    for (NameInGames& name : names) {
        name.is_the_players = choices_.value().names.contains(name.name);
    }
    return names;
}

}  // namespace ferz
