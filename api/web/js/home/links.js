export const campaignLink = ({ id }) => `#campaign=${id}`;

export function goTo(campaign) {
  location.hash = campaignLink(campaign);
}
