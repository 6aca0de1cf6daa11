#include "knight/tour/tour_options.h"

#include "knight/wording.h"
#include "shell/style/label.h"

#include <QBoxLayout>
#include <QCheckBox>

using namespace Qt::StringLiterals;

namespace linkleap {

TourOptions::TourOptions(SceneDocument& document, const TourGuide& guide) {
    auto* closed = new QCheckBox(tr("Closed tour"));
    closed->setObjectName(u"closedTour"_s);
    closed->setToolTip(tr("The tour must end one move from its start"));
    auto* count = makeLabel();
    count->setObjectName(u"tourCount"_s);
    count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    count->setToolTip(
        tr("From every start. Closed tours that differ only in start or direction count once."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(closed);
    row->addWidget(count, 1);

    connect(closed, &QCheckBox::clicked, this, [&document](bool isClosed) {
        Scene next = document.scene();
        next.tourIsClosed = isClosed;
        document.edit(next, tr("Change Kind of Tour"));
    });
    connect(&guide, &TourGuide::changed, this, [closed, count, &document, &guide] {
        closed->setChecked(document.scene().tourIsClosed);
        const std::optional<std::int64_t> tours = guide.boardCount();
        count->setText(tours ? tr("Tours: %1").arg(Wording::number(*tours)) : QString());
    });
}

} // namespace linkleap
