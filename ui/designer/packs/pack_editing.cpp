#include "designer/packs/pack_editing.h"

#include "design/lesson.h"
#include "design/series.h"
#include "designer/panels/deal_panel.h"
#include "designer/panels/panel_parts.h"
#include "formats/level_files.h"
#include "shell/fresh_seeds.h"
#include "shell/mode.h"
#include "shell/style/widget_parts.h"
#include "store/file_lists.h"

#include <QInputDialog>

using namespace Qt::StringLiterals;

namespace linkleap {

PackEditing::PackEditing(DesignDocument& document, Background& background, QWidget* owner)
    : QObject(owner), document_(document), background_(background), owner_(owner),
      levels_(new LevelModel(document, background, owner)) {
    connect(&document, &DesignDocument::puzzleChanged, this, [this] { adding_.cancel(); });
}

void PackEditing::change(const QString& description, const std::function<void(Design&)>& edit) {
    Design design = document_.design();
    design.pack = design.pack.value_or(Pack());
    edit(design);
    document_.edit(std::move(design), description);
}

void PackEditing::beginPack() {
    change(tr("Make a Pack"), [](Design&) {});
}

void PackEditing::add(std::vector<Level> added, const QString& description) {
    if (Design design = document_.design(); design.insert(std::move(added))) {
        document_.edit(std::move(design), description);
    } else {
        emit failed(tr("A pack holds at most %1 boards.").arg(Pack::mostLevels));
    }
}

void PackEditing::addBlank() {
    Board blank(document_.board().width(), document_.board().height());
    blank.rules = document_.board().rules;
    add({{blank}}, tr("Add a Level"));
}

void PackEditing::addCopy() {
    add({{document_.board()}}, tr("Add a Level"));
}

void PackEditing::addFromFiles() {
    const auto take = [this](LevelFiles read) {
        add(std::move(read.levels), tr("Add Files"));
        if (!read.failures.isEmpty()) {
            showProblem(owner_, tr("Some files were left out."), read.failures.mid(0, 10).join(u'\n'));
        }
    };
    askForFiles(
        owner_, tr("Add Boards"),
        tr("Boards and packs (*.linkup *.linkpack *.html *.png)") + u";;"_s + tr("All files (*)"),
        QFileDialog::ExistingFiles,
        [this, take](const QStringList& paths) {
            adding_ =
                background_.ask([paths](const std::stop_token&) { return readLevelFiles(paths); }, take);
        },
        myBoardsFolder());
}

void PackEditing::addRising() {
    auto* dialog = new QInputDialog(owner_);
    dialog->setWindowTitle(tr("Add Rising Levels"));
    dialog->setLabelText(tr("New deals of this board's shape, from Easy to Expert. How many?"));
    dialog->setIntRange(2, Pack::mostLevels - 1);
    dialog->setIntValue(6);
    connect(dialog, &QInputDialog::intValueSelected, this, &PackEditing::dealRising);
    openOnce(dialog);
}

void PackEditing::dealRising(int count) {
    SeriesRequest series{requestToDealAgain(document_.board(), freshSeeds().generate64()), count, true};
    series.deal.shape.name.clear();
    series.deal.shape.message.clear();
    emit noticed(tr("Dealing…"));
    adding_ = background_.ask(
        withEffort(Effort::unlimited, dealSeries, series),
        [this](std::vector<Deal> deals) {
            if (deals.back().verdict == Verdict::Winnable) {
                add(levelsOf(std::move(deals)), tr("Add Rising Levels"));
            } else {
                const auto found = static_cast<int>(deals.size()) - 1;
                emit failed(
                    found > 0 ? tr("Only %n different deal(s) of this shape could be found.", nullptr, found)
                              : DealPanel::failureOf(deals.back(), document_.board().rules));
            }
        },
        std::vector<Deal>(1));
}

void PackEditing::moveTo(int place) {
    change(tr("Move Level"), [place](Design& design) { design.moveCurrentTo(place); });
}

void PackEditing::remove() {
    change(tr("Remove Level"), &Design::removeCurrent);
}

void PackEditing::sortByDifficulty() {
    change(tr("Sort by Difficulty"), [this](Design& design) {
        design.sortBy([this](const Design::Entry& level) { return levels_->checkOf(level.board)->ease(); });
    });
}

void PackEditing::setLocked(bool isLocked) {
    change(isLocked ? tr("Lock Levels") : tr("Unlock Levels"),
           [isLocked](Design& design) { design.pack->isLocked = isLocked; });
}

} // namespace linkleap
