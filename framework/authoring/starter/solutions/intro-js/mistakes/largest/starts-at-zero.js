// Hint: When every number is below zero you return 0, which is not one of them. What does your search start from?
export function largest(numbers) {
  return Math.max(0, ...numbers);
}
