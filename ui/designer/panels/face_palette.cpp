#include "designer/panels/face_palette.h"

#include "linkup/session/flowers.h"
#include "linkup/solve/pairing_off.h"
#include "shell/grid/route_painter.h"
#include "shell/style/user_text.h"

#include <QPainter>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize itemSize(42, 42);
/// Nobody scrolls through more, and any face can be picked up from the board.
constexpr std::size_t mostItems = 500;

Look lookIn(const QVariant& data) {
    return data.toInt();
}

} // namespace

class FacePalette::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(FacePalette* palette) : QStyledItemDelegate(palette), palette_(palette) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {itemSize.width() * (palette_->hasWideTiles_ ? 2 : 1),
                itemSize.height() + palette_->roomForCount()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(palette_->palette());
        const Look look = lookIn(index.data(Qt::UserRole));
        const QRectF area = option.rect;
        const bool isPointed = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        useInk(*painter, Qt::NoPen, theme.accent);
        if (isChosen) {
            painter->drawRoundedRect(area, 7, 7);
        }
        palette_->tiles_.paint(*painter, Cell::tile(look),
                               area.adjusted(2, 2, -2, -2 - palette_->roomForCount()),
                               isChosen    ? TileState::Selected
                               : isPointed ? TileState::Hovered
                                           : TileState::Plain);
        if (const Count count = countOf(look, palette_->counts_); count.tiles > 0) {
            painter->setFont(scaledFont(option.font, 0.68, QFont::Bold));
            paintLabel(*painter, QString::number(count.tiles), area.bottomRight(), area,
                       count.isOdd ? theme.warning : theme.accent, theme.onAccent);
        }
        painter->restore();
    }

private:
    FacePalette* palette_;
};

FacePalette::FacePalette() {
    setAccessibleName(tr("Faces"));
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setMinimumWidth(4 * itemSize.width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    const auto choose = [this] {
        if (const auto chosen = selectedItems(); !chosen.isEmpty()) {
            emit faceChosen(std::string(labels_[lookIn(chosen.first()->data(Qt::UserRole))]));
        }
    };
    connect(this, &QListWidget::itemSelectionChanged, this, choose);
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &FacePalette::fill);
    fill();
}

std::vector<FacePalette::Count> FacePalette::countsOn(const Board& board) {
    std::vector<bool> isUneven(board.labels().size());
    for (const Look look : pairOff(board).leftOver) {
        isUneven[board.faceOf(look)] = true;
    }
    std::vector<Count> counts;
    for (const int tiles : board.lookCounts()) {
        counts.push_back({tiles, isUneven[board.faceOf(static_cast<Look>(counts.size()))]});
    }
    return counts;
}

FacePalette::Count FacePalette::countOf(Look look, const std::vector<Count>& counts) {
    return look < std::ssize(counts) ? counts[look] : Count();
}

int FacePalette::roomForCount() const {
    return show_ == Show::Text ? 7 : 0;
}

void FacePalette::present(const Board& board, const Ink& ink) {
    const auto offers = [&](const std::vector<std::string>& labels) {
        return ink.kind != Ink::Kind::Labelled || std::ranges::find(labels, ink.label) != labels.end();
    };
    const bool hasExtra = ownLabels_.size() == board.labels().size() + 1;
    const bool isCurrent =
        board.show == show_ && board.pictures == pictures_ &&
        std::ranges::equal(board.labels(), std::span(ownLabels_).first(ownLabels_.size() - hasExtra));
    tiles_.setFlowersMatch(hasMatchingFlowers(board));
    if (!isCurrent) {
        ownLabels_ = board.labels();
        show_ = board.show;
        pictures_ = board.pictures;
        hasWideTiles_ = tileAspectOf(board) > 1;
        fill();
    }
    if (!offers(labels_)) {
        ownLabels_ = board.labels();
        ownLabels_.push_back(ink.label);
        fill();
    }
    const std::vector<Count> countsBefore = std::exchange(counts_, countsOn(board));
    const QSignalBlocker quiet(this);
    for (int row = 0; row < count(); ++row) {
        const Look look = lookIn(item(row)->data(Qt::UserRole));
        if (countOf(look, counts_) != countOf(look, countsBefore)) {
            update(indexFromItem(item(row))); // repainting every item would slow a stroke
        }
        const bool isInk = ink.kind == Ink::Kind::Labelled && labels_[look] == ink.label;
        if (isInk && !item(row)->isSelected()) {
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
        } else if (!isInk && item(row)->isSelected()) {
            clearSelection();
        }
    }
}

void FacePalette::fill() {
    // Words and the user's pictures come first. Stock pictures keep their order, whether in use or spare.
    const TileSet& set = TileSet::chosen();
    const std::vector<FaceLook> looks = chooseLooks(ownLabels_, set, show_, pictures_);
    std::vector<Look> listed;
    std::map<int, Look> bySlot;
    for (Look look = 0; look < std::ssize(looks); ++look) {
        if (looks[look].kind == FaceLook::Kind::Picture) {
            bySlot.emplace(looks[look].slot, look);
        } else {
            listed.push_back(look);
        }
    }
    labels_ = ownLabels_;
    for (int slot = 0; slot < set.size() && show_ == Show::Pictures; ++slot) {
        const std::string number = std::to_string(slot + 1);
        if (!pictures_.contains(number) && bySlot.emplace(slot, static_cast<Look>(labels_.size())).second) {
            labels_.push_back(number);
        }
    }
    for (const auto& [slot, look] : bySlot) {
        listed.push_back(look);
    }
    tiles_.setTileSet(TileSet::chosen());
    tiles_.setLabels(labels_, show_, pictures_);

    // Items are kept, so that the list does not scroll away under the pointer.
    const QSignalBlocker quiet(this);
    const auto wanted = static_cast<int>(std::min(listed.size(), mostItems));
    while (count() > wanted) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < wanted; ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const QString look = tiles_.describe(Cell::tile(listed[row]));
        const QString label = QString::fromStdString(labels_[listed[row]]);
        const QString name = look == label ? label : u"%1 (%2)"_s.arg(look, label);
        entry->setData(Qt::UserRole, listed[row]);
        entry->setData(Qt::AccessibleTextRole, name);
        entry->setToolTip(literalToolTip(name));
    }
    scheduleDelayedItemsLayout(); // their size may have changed
}

} // namespace linkleap
