#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace ferz {

enum class ActionId {
    NewGame,
    StartGame,
    TakeBack,
    OfferDraw,
    ClaimDraw,
    Resign,
    Rematch,
    Pause,
    Resume,
    AnswerYes,
    AnswerNo,
    Flip,
    Analyse,
    LeaveAnalysis,
    PlayFromHere,
    BackToGame,
    FirstMove,
    PreviousMove,
    NextMove,
    LastMove,

    EmptyBoard,
    OpenNotes,
    CloseNotes,
    Promote,
    DeleteFromHere,
    CopyLine,
    EditDetails,
    Undo,
    Redo,
    PreviousChapter,
    NextChapter,
    Explore,

    Hint,
    Threats,
    Review,

    OpenFile,
    Paste,
    EditPosition,
    SaveGame,
    SavePicture,
    CopyGame,
    CopyPosition,

    Help,
    FullScreen,
    Quit,
    /// For a key that has no button of its own.
    KeyOnly,
};

/// Something that the player can ask for, by button or by key. Texts are in the player's language.
struct Action {
    ActionId id = ActionId::KeyOnly;
    const char* label = "";
    /// As `chord_name` writes it, or empty.
    std::string_view key = {};
    /// Its line on the help sheet, if it has one.
    const char* help = nullptr;
    /// The name of a file in assets/ui.
    std::string_view icon = {};
    /// With none, it always applies.
    std::function<bool()> applies = {};
    std::function<void()> run = {};
};

/// The one table that feeds buttons, shortcuts and the help sheet.
class Actions {
public:
    /// Of two with one key, the earlier that applies takes it.
    void add(std::vector<Action> actions);

    const std::vector<Action>& all() const { return table_; }
    const Action& operator[](ActionId id) const;
    bool applies(ActionId id) const;
    /// Does nothing if it does not apply.
    void run(ActionId id) const;
    /// False if no action takes the key now.
    bool press(std::string_view key) const;

private:
    std::vector<Action> table_;
};

}  // namespace ferz
