#pragma once

#include <string>
#include <vector>

#include "app/learn/task_board.hpp"
#include "store/repertoire_store.hpp"

namespace ferz {

/// Playing lines of the repertoire from memory, one after another.
class RepertoireDrill : public TaskBoard {
public:
    RepertoireDrill(const Services& shared, RepertoireStore& store)
        : TaskBoard(shared), store_(store) {}

    /// Does nothing with no lines.
    void open(std::vector<RepertoireLine> lines);

    std::size_t index() const { return index_; }
    std::size_t count() const { return lines_.size(); }
    bool is_last() const { return index_ + 1 == lines_.size(); }
    /// The moves that stand on the board.
    std::string moves_so_far() const;
    /// When the line comes back, once it is played through.
    std::string conclusion() const;

    /// To the next line, played through or not, and after the last one back.
    void advance() override;

private:
    void start(std::size_t index);
    void on_solved() override;

    RepertoireStore& store_;
    std::vector<RepertoireLine> lines_;
    std::size_t index_ = 0;
};

}  // namespace ferz
