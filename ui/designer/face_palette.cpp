#include "designer/face_palette.h"

#include "shell/route_painter.h"

#include <QPainter>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize itemSize(42, 42);
/// Nobody scrolls through more, and any face can be picked up from the board.
constexpr std::size_t mostItems = 500;

Face faceOf(const QVariant& data) {
    return data.toInt();
}

int countOf(Face face, const std::vector<int>& counts) {
    return face < std::ssize(counts) ? counts[face] : 0;
}

} // namespace

class FacePalette::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(FacePalette* palette) : QStyledItemDelegate(palette), palette_(palette) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return itemSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(palette_->palette());
        const Face face = faceOf(index.data(Qt::UserRole));
        const QRectF area = option.rect;
        const bool isPointed = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.accent);
            painter->drawRoundedRect(area, 7, 7);
        }
        palette_->tiles_.paint(*painter, Cell::tile(face), area.adjusted(2, 2, -2, -2),
                               isChosen    ? TileState::Selected
                               : isPointed ? TileState::Hovered
                                           : TileState::Plain);
        if (const int count = countOf(face, palette_->counts_); count > 0) {
            painter->setFont(scaledFont(option.font, 0.68, QFont::Bold));
            paintLabel(*painter, QString::number(count), area.bottomRight(), area,
                       count % 2 == 0 ? theme.accent : theme.warning, theme.onAccent);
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
            emit faceChosen(std::string(labels_[faceOf(chosen.first()->data(Qt::UserRole))]));
        }
    };
    connect(this, &QListWidget::itemSelectionChanged, this, choose);
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &FacePalette::fill);
    fill();
}

void FacePalette::present(const Board& board, const Ink& ink) {
    const auto offers = [&](const std::vector<std::string>& labels) {
        return ink.kind != Ink::Kind::Labelled || std::ranges::find(labels, ink.label) != labels.end();
    };
    const bool hasExtra = ownLabels_.size() == board.labels().size() + 1;
    const bool isCurrent =
        std::ranges::equal(board.labels(), std::span(ownLabels_).first(ownLabels_.size() - hasExtra));
    if (!isCurrent) {
        ownLabels_ = board.labels();
        fill();
    }
    if (!offers(labels_)) {
        ownLabels_ = board.labels();
        ownLabels_.push_back(ink.label);
        fill();
    }
    const std::vector<int> countsBefore = std::exchange(counts_, board.faceCounts());
    const QSignalBlocker quiet(this);
    for (int row = 0; row < count(); ++row) {
        const Face face = faceOf(item(row)->data(Qt::UserRole));
        if (countOf(face, counts_) != countOf(face, countsBefore)) {
            update(indexFromItem(item(row))); // the whole palette would take most of a stroke's frame
        }
        const bool isInk = ink.kind == Ink::Kind::Labelled && labels_[face] == ink.label;
        if (isInk && !item(row)->isSelected()) {
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
        } else if (!isInk && item(row)->isSelected()) {
            clearSelection();
        }
    }
}

void FacePalette::fill() {
    // A number asks for its picture, so offering only those that no label shows leaves the board's looks
    // alone.
    const TileSet& set = TileSet::of(settings::tileStyle.get());
    std::map<int, Face> bySlot;
    for (const FaceLook& look : chooseLooks(ownLabels_, set)) {
        bySlot.emplace(look.slot, static_cast<Face>(bySlot.size()));
    }
    labels_ = ownLabels_;
    for (int slot = 0; slot < set.size(); ++slot) {
        if (bySlot.emplace(slot, static_cast<Face>(labels_.size())).second) {
            labels_.push_back(std::to_string(slot + 1));
        }
    }
    tiles_.setStyle(settings::tileStyle.get());
    tiles_.setLabels(labels_);

    // Items are kept, so that the list does not scroll away under the pointer.
    const QSignalBlocker quiet(this);
    const auto wanted = static_cast<int>(std::min(bySlot.size(), mostItems));
    while (count() > wanted) {
        delete takeItem(count() - 1);
    }
    auto next = bySlot.begin();
    for (int row = 0; row < wanted; ++row, ++next) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const QString look = tiles_.describe(Cell::tile(next->second));
        const QString label = QString::fromStdString(labels_[next->second]);
        const QString name = look == label ? label : u"%1 (%2)"_s.arg(look, label);
        entry->setData(Qt::UserRole, next->second);
        entry->setData(Qt::AccessibleTextRole, name);
        entry->setToolTip(u"<qt>%1</qt>"_s.arg(name.toHtmlEscaped()));
    }
    viewport()->update();
}

} // namespace linkleap
