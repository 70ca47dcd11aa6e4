#include "store/exercise_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace ferz {
namespace {

constexpr int exercises_version = 1;

FileReading<ExerciseShelf> read_exercise_shelf(std::string_view text) {
    try {
        const auto root = nlohmann::json::parse(text);
        if (root.at("version").get<double>() > exercises_version) {
            return tl::unexpected(FileFault::NewerVersion);
        }
        ExerciseShelf shelf;
        root.at("sets").get_to(shelf.sets);
        root.at("gathering").get_to(shelf.gathering);
        for (const auto& [id, score] : root.at("classics").get<std::map<std::string, double>>()) {
            shelf.classics[id] = static_cast<int>(std::clamp(score, 0.0, 100.0));
        }
        return FileContent<ExerciseShelf>{std::move(shelf)};
    } catch (const nlohmann::json::exception&) {
        return tl::unexpected(FileFault::Damaged);
    }
}

std::string write_exercise_shelf(const ExerciseShelf& shelf,
                                 const std::optional<std::string>& /*stored*/) {
    const nlohmann::json root{{"version", exercises_version},
                              {"sets", shelf.sets},
                              {"gathering", shelf.gathering},
                              {"classics", shelf.classics}};
    return root.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace

void ExerciseShelf::add(const std::string& set, const std::vector<std::string>& positions) {
    std::vector<std::string>& kept = sets[set];
    std::set<std::string> known(kept.begin(), kept.end());
    for (const std::string& position : positions) {
        if (known.insert(position).second) {
            kept.push_back(position);
        }
    }
}

ExerciseFile::ExerciseFile(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "exercises.json", {read_exercise_shelf, write_exercise_shelf},
                 storage) {}

}  // namespace ferz
