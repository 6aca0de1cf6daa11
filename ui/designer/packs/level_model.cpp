#include "designer/packs/level_model.h"

#include "board/rules_editor.h"
#include "board/tiles/tile_painter.h"
#include "design/series.h"
#include "formats/text/wording.h"
#include "shell/settings.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QWidget>

using namespace Qt::StringLiterals;

namespace linkleap {

LevelModel::LevelModel(DesignDocument& document, Background& background, QWidget* owner)
    : QAbstractListModel(owner), document_(document), background_(background), owner_(owner) {
    connect(&document, &DesignDocument::changed, this, &LevelModel::follow);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, [this] {
        for (auto& [board, known] : known_) {
            known.picture = {}; // the tile set may be another
        }
        follow();
    });
    follow();
}

void LevelModel::follow() {
    const Design& design = document_.design();
    std::erase_if(known_, [&](const auto& entry) {
        return std::ranges::count(design.levels, entry.first, &Design::Entry::board) == 0;
    });
    if (const int rows = design.pack ? design.levelCount() : 0; rows != rows_) {
        beginResetModel();
        rows_ = rows;
        endResetModel();
    }
    checkNext();
}

void LevelModel::checkNext() {
    const auto levels = std::span(document_.design().levels).first(rows_);
    const auto next = std::ranges::find_if(
        levels, [this](const Design::Entry& level) { return checkOf(level.board) == nullptr; });
    checking_.cancel();
    if (next != levels.end()) {
        checking_ = background_.ask(
            [board = next->board](const std::stop_token& stop) { return checkLevel(*board, stop); },
            [this, board = next->board](const LevelCheck& check) {
                known_[board].check = check;
                checkNext();
            },
            LevelCheck());
    }
    if (rows_ > 0) {
        emit dataChanged(index(0), index(rows_ - 1));
    }
    emit checked();
}

const LevelCheck* LevelModel::checkOf(const Design::Snapshot& board) const {
    const auto found = known_.find(board);
    return found != known_.end() && found->second.check ? &*found->second.check : nullptr;
}

QString LevelModel::faultOf(int level) const {
    const std::vector<Design::Entry>& levels = document_.design().levels;
    const Design::Snapshot& board = levels[level].board;
    const LevelCheck* check = checkOf(board);
    if (board->tileCount() == 0) {
        return tr("No tiles yet");
    }
    if (check != nullptr && check->verdict == Verdict::Unwinnable) {
        return tr("Cannot be won");
    }
    for (int earlier = 0; check != nullptr && earlier < level; ++earlier) {
        const LevelCheck* other = checkOf(levels[earlier].board);
        if (other != nullptr && other->fingerprint == check->fingerprint &&
            isSameLevel(*levels[earlier].board, *board)) {
            return tr("Same as level %1").arg(earlier + 1);
        }
    }
    return {};
}

QString LevelModel::statusOf(int level) const {
    const Design::Snapshot& board = document_.design().levels[level].board;
    const LevelCheck* check = checkOf(board);
    if (check == nullptr || check->verdict == Verdict::Undecided) {
        return check == nullptr ? tr("Checking…") : tr("Undecided");
    }
    const bool isChance = board->undealtCount() > 0 && !board->dealing.difficulty; // each deal has its own
    return check->luck && difficultyMayVary(*board) && !isChance
               ? tr("Winnable · %1").arg(RulesEditor::titleOf(check->luck->difficulty()))
               : tr("Winnable");
}

QStringList LevelModel::faults() const {
    QStringList faults;
    for (int level = 0; level < rows_; ++level) {
        if (const QString fault = faultOf(level); !fault.isEmpty()) {
            faults += filled(tr("Level %1: %2"), level + 1, fault);
        }
    }
    return faults;
}

QVariant LevelModel::data(const QModelIndex& index, int role) const {
    const int level = index.row();
    if (level >= document_.design().levelCount()) {
        return {}; // the view may ask before this has heard of an edit
    }
    const Design::Snapshot& board = document_.design().levels[level].board;
    if (role == Qt::DisplayRole) {
        const QString name = board->name.empty() ? tr("Level %1").arg(level + 1)
                                                 : filled(u"%1. %2"_s, level + 1,
                                                          isolated(QString::fromStdString(board->name)));
        const QString fault = faultOf(level);
        return name + u'\n' + (fault.isEmpty() ? statusOf(level) : fault);
    }
    if (role == Qt::ForegroundRole && !faultOf(level).isEmpty()) {
        return Theme::of(owner_->palette()).danger;
    }
    if (role == Qt::DecorationRole) {
        QIcon& picture = known_[board].picture;
        if (picture.isNull()) {
            // At twice the size, since smaller tiles are drawn as bare colours.
            const QPixmap drawn = boardThumbnail(*board, 2 * pictureSize, owner_->devicePixelRatioF());
            picture.addPixmap(drawn);
            picture.addPixmap(drawn, QIcon::Selected);
        }
        return picture;
    }
    if (role == Qt::SizeHintRole) {
        return pictureSize + QSize(owner_->fontMetrics().horizontalAdvance(
                                       tr("Winnable · %1").arg(RulesEditor::titleOf(Difficulty::Normal))) +
                                       24,
                                   6);
    }
    return {};
}

} // namespace linkleap
